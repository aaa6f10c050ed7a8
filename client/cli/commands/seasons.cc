#include <algorithm>

#include "api/results.h"
#include "base/unicode/text.h"
#include "client/cli/captions.h"
#include "client/cli/command.h"
#include "client/cli/context.h"
#include "documents/season_table.h"

namespace sakkok::cli {
namespace {

api::SeasonRules with_given_rules(const Context& context, api::SeasonRules rules) {
  context.update("--best", rules.best_events);
  context.update("--least", rules.least_events);
  if (context.has("--rank-points")) {
    rules.rank_points = context.text("--rank-points") == "none"
                            ? std::vector<double>()
                            : context.list<double>("--rank-points");
  }
  return rules;
}

void report_season(const Context& context, const api::Season& season) {
  const std::string rules = season_rules_caption(season.rules);
  context.report(season, fmt::format("{} (#{}){}{}", season.name, raw(season.season_id),
                                     rules.empty() ? "" : "\n", rules));
}

api::Season named_season(Context& context) {
  const SeasonId id = context.season("SEASON");
  for (const api::Season& season : context.call<rpc::ListSeasons>().seasons) {
    if (season.season_id == id) return season;
  }
  throw Error(Cause::NotFound, tr("There is no season called {}.", context.text("SEASON")));
}

void create_season(Context& context) {
  report_season(context, context.call<rpc::CreateSeason>({.name = context.text("NAME"),
                                                          .rules = with_given_rules(context, {})}));
}

void set_season(Context& context) {
  const api::Season season = named_season(context);
  report_season(
      context, context.call<rpc::UpdateSeason>({.season_id = season.season_id,
                                                .name = context.find<std::string>("--name"),
                                                .rules = with_given_rules(context, season.rules)}));
}

// Of several of one name it is the newest.
void bring_season_back(Context& context) {
  const std::string word = context.text("SEASON");
  const std::vector<api::Season> removed =
      context.call<rpc::ListSeasons>({.removed = true}).seasons;
  auto found = std::ranges::find(removed, word,
                                 [](const api::Season& each) { return id_text(each.season_id); });
  if (found == removed.end())
    found = std::ranges::find(removed, fold_case(word),
                              [](const api::Season& each) { return fold_case(each.name); });
  if (found == removed.end())
    throw Error(Cause::NotFound, tr("No removed season is called {}.", word));
  context.call<rpc::RemoveSeason>({.season_id = found->season_id, .bring_back = true});
  report_season(context, *found);
}

void remove_season(Context& context) {
  if (context.has("--bring-back")) return bring_season_back(context);
  context.report(context.call<rpc::RemoveSeason>({.season_id = named_season(context).season_id}),
                 tr("The season is removed. The same command with --bring-back undoes it."));
}

void list_seasons(Context& context) {
  const api::ListSeasonsResponse list =
      context.call<rpc::ListSeasons>({.removed = context.has("--removed")});
  if (context.show_json(list)) return;
  TextTable table({"#", tr("Name"), tr("How it is counted")});
  for (const api::Season& season : list.seasons)
    table.add({id_text(season.season_id), season.name, season_rules_caption(season.rules)});
  table.print();
}

void show_season(Context& context) {
  const auto standings = context.call<rpc::GetSeasonStandings>({context.season("SEASON")});
  if (!context.show_json(standings))
    print_report_table(season_table(standings, DroppedResults::InBrackets));
}

}  // namespace

Commands season_commands() {
  constexpr Parameter kSeason{"SEASON", "Its number or its name"};
  const Parameters rules{
      {"[--best N]", "Only each player's N best championships count; 0 is all"},
      {"[--least N]", "Who has played in fewer championships gets no rank"},
      {"[--rank-points LIST]",
       "Points by final rank, such as 10,8,6,5; none adds up the points scored"}};
  return {
      {"season", "Several championships added up"},
      {"season create", "Create a season (arbiter)", Parameters{{"NAME", "Its name"}} + rules,
       create_season},
      {"season set", "Rename a season, or change how it is counted (arbiter)",
       Parameters{kSeason, {"[--name NAME]", "Its new name"}} + rules, set_season},
      {"season remove",
       "Take a season out of the lists; its championships stay (arbiter)",
       {kSeason, {"[--bring-back]", "Undo that"}},
       remove_season},
      {"season list",
       "List the seasons",
       {{"[--removed]", "The removed ones instead (arbiter)"}},
       list_seasons},
      {"season standings", "Show a season's standings", {kSeason}, show_season},
  };
}

}  // namespace sakkok::cli
