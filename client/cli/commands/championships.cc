#include "client/cli/captions.h"
#include "client/cli/context.h"
#include "client/cli/game_settings.h"
#include "client/core/session/paging.h"
#include "proto/settings/settings.h"

namespace sakkok::cli {
namespace {

Parameters championship_parameters() {
  static const std::string kRounds =
      fmt::format("Without the finals; by default {}", setting::usual_championship().rounds);
  return Parameters{
             {"[--format FORMAT]", "rotation (the default), swiss, pairs-round-robin, pairs-swiss"},
             {"[--rounds N]", kRounds},
             {"[--finals KIND]", "none, final or semi-finals"},
             {"[--points LIST]", "For the places, as 4,2,1,0; for a pair's win, draw, loss 2,1,0"},
             {"[--forced-bye POINTS]", "A number, or average (the default): a table's average"},
             {"[--requested-bye POINTS]", "By default 0"},
             {"[--missed-round POINTS]", "For each round before a late entry; by default 0"},
             {"[--tie-breaks LIST]", "Of wins, head-to-head, buchholz, buchholz-cut, kings, lot"},
             {"[--seed N]", "The same seed and players give the same draw"},
             {"[--automatic yes|no]", "Each later round starts by itself"},
             {"[--break DURATION]", "Between automatic rounds"},
             {"[--fill LEVEL]", "Computer players of level 1-5 fill spare seats; 0 gives byes"},
             {"[--sign-up yes|no]", "Members may enter themselves"},
             {"[--check-in yes|no]", "Only those who have checked in are drawn"},
             {"[--season SEASON]", "Its number or name; 0 for none"},
             {"[--venue TEXT]", "Where it is played"},
             {"[--first-day DAY]", "For the papers, as 2027-01-31"},
             {"[--last-day DAY]", "The same"},
             {"[--over-the-board yes|no]", "It is usually played on wooden boards"},
             {"[--public yes|no]", "Anybody may read it on the club's web pages"},
             {"[--arbiter-confirms yes|no]",
              "A result from a phone waits for the arbiter, not for an opponent"},
         } +
         game_setting_parameters();
}

void read_championship_settings(Context& context, api::ChampionshipSettings& settings) {
  read_game_settings(context, settings.game);
  context.update("--format", settings.format);
  context.update("--rounds", settings.rounds);
  context.update("--finals", settings.finals);
  if (context.has("--points")) settings.scoring.places = context.list<double>("--points");
  if (context.text("--forced-bye") == "average") {
    settings.scoring.forced_bye.reset();
  } else {
    context.update("--forced-bye", settings.scoring.forced_bye);
  }
  context.update("--requested-bye", settings.scoring.requested_bye);
  context.update("--missed-round", settings.scoring.missed_round);
  if (context.has("--tie-breaks"))
    settings.tie_breaks = context.list<api::TieBreak>("--tie-breaks");
  context.update("--seed", settings.seed);
  context.update("--automatic", settings.automatic_rounds);
  context.update("--break", settings.break_ms);
  context.update("--fill", settings.filler_level);
  context.update("--sign-up", settings.open_sign_up);
  context.update("--check-in", settings.check_in_required);
  context.update("--venue", settings.venue);
  context.update("--first-day", settings.first_day);
  context.update("--last-day", settings.last_day);
  context.update("--over-the-board", settings.over_the_board);
  context.update("--public", settings.is_public);
  context.update("--arbiter-confirms", settings.arbiter_confirms);
  if (context.has("--season")) settings.season_id = context.season("--season");
}

void print_settings(const api::Championship& championship) {
  const api::ChampionshipSettings& settings = championship.settings;
  TextTable table;
  table.add({tr("Championship"),
             fmt::format("{} (#{})", settings.name, raw(championship.championship_id))});
  table.add({tr("State"), championship_state_caption(championship.state)});
  if (const std::string venue = settings.venue.value_or(""); !venue.empty())
    table.add({tr("Venue"), venue});
  if (const std::string day = settings.first_day.value_or(""); !day.empty())
    table.add({tr("First day"), day});
  if (const std::string day = settings.last_day.value_or(""); !day.empty())
    table.add({tr("Last day"), day});
  if (settings.over_the_board == true) table.add({tr("Usually played"), tr("On wooden boards")});
  if (settings.is_public == true) table.add({tr("Web pages"), tr("Public")});
  if (settings.arbiter_confirms == true)
    table.add({tr("A result from a phone"), tr("The arbiter confirms it")});
  table.add({tr("Game"), caption(settings.game)});
  table.add({tr("Format"), format_caption(settings.format)});
  table.add({tr("Rounds"), std::to_string(settings.rounds)});
  if (settings.finals != api::Finals::None)
    table.add({tr("Finals"), finals_caption(settings.finals)});
  table.add({tr("Points"), joined(
                               settings.scoring.places,
                               [](double points) { return number_caption(points); }, " - ")});
  table.add({tr("Tie-breaks"), joined(settings.tie_breaks, tie_break_caption)});
  table.add({tr("Seed"), std::to_string(settings.seed)});
  table.add({tr("Players"), std::to_string(championship.entries.size())});
  for (const api::Arbiter& arbiter : championship.arbiters) {
    table.add({arbiter.chief ? tr("Chief arbiter") : tr("Arbiter"), arbiter.person.name});
  }
  table.print();
}

void print_championship(Context& context, const api::Championship& championship) {
  if (context.show_json(championship)) return;
  print_settings(championship);
  for (const api::Deduction& deduction : championship.deductions) {
    print(tr("Points taken from {0}: {1} ({2}: {3})", deduction.person.name,
             number_caption(deduction.points), deduction.arbiter.name, deduction.reason));
  }
  for (const api::Announcement& announcement : championship.announcements) {
    print(fmt::format("{}  {}: {}", context.time_text(announcement.made_time),
                      announcement.arbiter.name, announcement.text));
  }
}

void remark_on_correspondence(const Context& context) {
  if (!context.has("--per-move")) return;
  remark(
      tr("Correspondence play needs a server that is always on, and that members can reach "
         "from home."));
}

void create_championship(Context& context) {
  api::ChampionshipSettings settings = setting::usual_championship();
  settings.name = context.text("NAME");
  read_championship_settings(context, settings);
  print_championship(context, context.call<rpc::CreateChampionship>({.settings = settings}));
  remark_on_correspondence(context);
}

void update_championship(Context& context) {
  const ChampionshipId id = context.championship();
  const api::ChampionshipSettings before = context.call<rpc::GetChampionship>({id}).settings;
  api::ChampionshipSettings settings = before;
  context.update("--name", settings.name);
  read_championship_settings(context, settings);
  // Points for four places do not fit two pairs, nor the other way round.
  if (has_partners(settings.game.variant) != has_partners(before.game.variant) &&
      !context.has("--points")) {
    settings.scoring.places.clear();
  }
  print_championship(context, context.call<rpc::UpdateChampionship>(
                                  {.championship_id = id, .settings = settings}));
  remark_on_correspondence(context);
}

void copy_championship(Context& context) {
  api::ChampionshipSettings settings = setting::copy_of(
      context.call<rpc::GetChampionship>({context.championship()}).settings, context.text("NAME"));
  if (context.has("--season")) settings.season_id = context.season("--season");
  print_championship(context, context.call<rpc::CreateChampionship>({.settings = settings}));
}

void remove_championship(Context& context) {
  const bool bring_back = context.has("--bring-back");
  context.report(
      context.call<rpc::RemoveChampionship>(
          {.championship_id = context.championship(bring_back), .bring_back = bring_back}),
      bring_back
          ? tr("The championship is back.")
          : tr("The championship is removed. The same command with --bring-back undoes it."));
}

void show_championship(Context& context) {
  print_championship(context, context.call<rpc::GetChampionship>({context.championship()}));
}

void list_championships(Context& context) {
  const api::ListChampionshipsResponse list{client::read_all<rpc::ListChampionships>(
      context.connection(), {.removed = context.has("--removed")},
      &api::ListChampionshipsResponse::championships)};
  if (context.show_json(list)) return;
  TextTable table({"#", tr("Name"), tr("Game"), tr("Players"), tr("Rounds"), tr("State")});
  for (const api::ChampionshipSummary& one : list.championships) {
    table.add({id_text(one.championship_id), one.settings.name, caption(one.settings.game),
               std::to_string(one.players),
               fmt::format("{}/{}", one.rounds_finished, one.settings.rounds),
               championship_state_caption(one.state)});
  }
  table.print();
}

void appoint_arbiter(Context& context) {
  print_championship(context,
                     context.call<rpc::AppointArbiter>({.championship_id = context.championship(),
                                                        .account_id = context.player(),
                                                        .chief = context.has("--chief")}));
}

void dismiss_arbiter(Context& context) {
  print_championship(context,
                     context.call<rpc::AppointArbiter>({.championship_id = context.championship(),
                                                        .account_id = context.player(),
                                                        .dismiss = true}));
}

void announce(Context& context) {
  context.report(context.call<rpc::Announce>(
                     {.championship_id = context.championship(), .text = context.text("TEXT")}),
                 tr("The announcement is sent."));
}

}  // namespace

Commands championship_commands() {
  return {
      {"championship", "Championships and their arbiters"},
      {"championship list",
       "List the championships, the newest first",
       {{"[--removed]", "The removed ones instead"}},
       list_championships},
      {"championship show",
       "Show the settings, arbiters and announcements",
       {kChampionship},
       show_championship},
      {"championship create", "Create a championship, as its chief arbiter",
       Parameters{{"NAME", "Its name"}} + championship_parameters(), create_championship},
      {"championship set", "Change the settings that are given",
       Parameters{kChampionship, {"[--name NAME]", "A new name"}} + championship_parameters(),
       update_championship},
      {"championship copy",
       "Create a championship with another's settings, but not its players or days",
       {kChampionship,
        {"NAME", "The new one's name"},
        {"[--season SEASON]", "By default the same; 0 for none"}},
       copy_championship},
      {"championship remove",
       "Take a mistaken championship out of all lists and ratings",
       {kChampionship, {"[--bring-back]", "Undo that"}},
       remove_championship},
      {"championship appoint",
       "Appoint an arbiter",
       {kChampionship, kPlayer, {"[--chief]", "As the chief; the former chief stays an arbiter"}},
       appoint_arbiter},
      {"championship dismiss",
       "End an arbiter's appointment",
       {kChampionship, kPlayer},
       dismiss_arbiter},
      {"championship announce",
       "Send a message to all its players",
       {kChampionship, {"TEXT...", "The message"}},
       announce},
  };
}

}  // namespace sakkok::cli
