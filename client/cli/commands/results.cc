#include "api/results.h"

#include <algorithm>

#include "client/cli/captions.h"
#include "client/cli/context.h"
#include "client/cli/shown_rounds.h"
#include "client/core/exports/fetch.h"
#include "client/core/session/paging.h"
#include "documents/ranking_tables.h"
#include "documents/shown_ratings.h"
#include "documents/tables.h"
#include "engine/rules/names.h"
#include "proto/settings/prizes.h"
#include "proto/settings/round_numbers.h"

namespace sakkok::cli {
namespace {

void print_figure(const std::string& title, const api::Figure& figure,
                  const std::vector<int>& shown_numbers) {
  print(fmt::format("\n{}: {}", title, number_caption(figure.value)));
  if (figure.parts.empty()) return;
  TextTable table({tr("Round"), "", tr("Value"), ""});
  for (const api::FigurePart& part : figure.parts) {
    table.add({part.round == 0 ? "" : std::to_string(shown_round(shown_numbers, part.round)),
               part.label, number_caption(part.value), part.dropped ? tr("not counted") : ""});
  }
  table.print();
}

void explain_standing(Context& context) {
  const ChampionshipId id = context.championship();
  const api::Account account = context.find_account(context.text("--explain"));
  const api::Standings standings = client::fetch_explained_standing(
      context.connection(), id, account.account_id, {}, after_round(context, id));
  if (standings.rows.empty())
    throw Error(Cause::NotFound, tr("{} is not in these standings.", account.name));
  const api::StandingsRow& row = standings.rows.front();
  if (context.show_json(row)) return;
  print(fmt::format("{}. {}", row.rank, row.person.name));
  print_figure(tr("Points"), row.points, standings.shown_numbers);
  for (std::size_t index = 0; index < row.tie_breaks.size(); ++index) {
    print_figure(tie_break_caption(standings.settings.tie_breaks.at(index)), row.tie_breaks[index],
                 standings.shown_numbers);
  }
}

void show_ranking(Context& context) {
  const ChampionshipId id = context.championship();
  api::Rankings rankings = context.call<rpc::GetRankings>({id, after_round(context, id)});
  if (context.has("--category")) {
    const api::PrizeSettings prizes =
        rankings.standings.settings.prizes.value_or(api::PrizeSettings());
    const api::Category& wanted = setting::category_named(prizes, context.text("--category"));
    std::erase_if(rankings.categories,
                  [&](const api::CategoryRanking& each) { return each.category != wanted; });
  }
  if (context.show_json(rankings)) return;
  if (context.has("--teams")) return print_report_table(teams_table(rankings));
  print_report_table(context.has("--prizes") ? prizes_table(rankings) : categories_table(rankings));
  if (!rankings.missing.empty()) remark(missing_facts_warning(rankings));
}

void show_standings(Context& context) {
  const auto given = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::count_if(names, [&](std::string_view name) { return context.has(name); });
  };
  const auto rankings = given({"--teams", "--category", "--prizes"});
  if (rankings > 0 && rankings + given({"--crosstable", "--explain"}) > 1)
    throw UsageError(
        tr("Choose one of --teams, --category, --prizes, --crosstable and --explain."));
  if (rankings > 0) return show_ranking(context);
  if (context.has("--explain")) return explain_standing(context);
  const ChampionshipId id = context.championship();
  const int after = after_round(context, id);
  // A script gets every part of every figure.
  if (context.wants_json() && context.show_json(context.call<rpc::GetStandings>({id, after})))
    return;
  const bool across = context.has("--crosstable");
  const api::Standings standings = client::fetch_standings(
      context.connection(), id, across ? client::Rounds::Always : client::Rounds::OnlyIfNeeded, {},
      after);
  print_report_table(across ? crosstable(standings) : standings_table(standings));
}

std::string uncertainty_text(double sigma) { return std::to_string(shown_uncertainty(sigma)); }

void print_ratings(const std::vector<api::Rating>& ratings) {
  TextTable table({tr("Name"), tr("Game"), tr("Strength"), "±", tr("Games")});
  for (const api::Rating& rating : ratings) {
    table.add({rating.person.name, variant_name(rating.variant),
               rating_caption(rating.mu, std::max(1, rating.games)), uncertainty_text(rating.sigma),
               std::to_string(rating.games)});
  }
  table.print();
}

void list_ratings(Context& context) {
  api::ListRatingsResponse list{client::read_all<rpc::ListRatings>(
      context.connection(), {.variant = context.get<Variant>("VARIANT")},
      &api::ListRatingsResponse::ratings)};
  if (context.show_json(list)) return;
  sort_by_shown_rating(list.ratings);
  print_ratings(list.ratings);
}

void show_profile(Context& context) {
  const api::Profile profile = context.call<rpc::GetProfile>({context.player()});
  if (context.show_json(profile)) return;
  print_ratings(profile.ratings);
  if (!context.has("--history")) return;
  TextTable table({tr("Game"), tr("When"), tr("Game number"), tr("Strength"), "±"});
  for (const api::Rating& rating : profile.ratings) {
    for (const api::RatingPoint& point : rating.history) {
      table.add({variant_name(rating.variant), context.time_text(point.played_time),
                 id_text(point.game_id), std::to_string(shown_rating(point.mu)),
                 uncertainty_text(point.sigma)});
    }
  }
  print();
  table.print();
}

}  // namespace

Commands result_commands() {
  return {
      {"standings",
       "Show a championship's standings",
       {kChampionship,
        {"[--crosstable]", "With each round's result"},
        {"[--explain PLAYER]", "Show the parts of one player's points and tie-breaks"},
        kAfter,
        {"[--teams]", "The clubs' ranking"},
        {"[--category NAME]", "That category's ranking"},
        {"[--prizes]", "Who gets which prize"}},
       show_standings},
      {"ratings",
       "List one game's ratings, the best first",
       {{"VARIANT", "quad, dual, star or pair"}},
       list_ratings},
      {"profile",
       "Show a member's four ratings",
       {kPlayerOrSelf, {"[--history]", "And how each game changed them"}},
       show_profile},
  };
}

}  // namespace sakkok::cli
