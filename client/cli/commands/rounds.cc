#include "api/rounds.h"

#include <fmt/format.h>

#include <algorithm>

#include "client/cli/captions.h"
#include "client/cli/context.h"
#include "client/cli/places.h"
#include "client/core/directing/progress.h"
#include "engine/rules/names.h"
#include "proto/settings/round_numbers.h"

namespace sakkok::cli {
namespace {

constexpr Parameter kNextRound{"[ROUND]", "By default the next one"};
constexpr Parameter kTable{"TABLE", "The table's number"};
constexpr std::string_view kSpotHelp = "A player, or a seat such as 2:red";

// Commands name a round by its serial number, which people need to see only where it differs.
std::string serial_note(int serial, int shown) {
  return serial == shown ? "" : fmt::format(" (#{})", serial);
}

std::string table_state_text(const api::Table& table) {
  std::string text = caption(table.state);
  const auto add = [&](const std::string& remark) { text += (text.empty() ? "" : ", ") + remark; };
  if (table.over_the_board) add(tr("Wooden board"));
  if (table.deserted) add(tr("soon to be forfeited"));
  if (table.reported) add(client::report_caption(*table.reported));
  if (table.corrected_by_player) add(tr("Corrected by a player"));
  return text;
}

void print_round(Context& context, const api::Round& round) {
  if (context.show_json(round)) return;
  print(round_caption(round) + serial_note(round.number, round.shown_number) + ": " +
        round_state_caption(round.state));
  if (round.start_time) {
    const std::string time = context.time_text(round.start_time);
    print(round.announced_only ? tr("Announced for {}", time) : tr("Start: {}", time));
  }
  if (round.cut_off_time) print(tr("Cut-off: {}", context.time_text(round.cut_off_time)));
  // Only a result needs it, and a large championship is long to read.
  const Variant game =
      std::ranges::count(round.tables, api::GameState::Finished, &api::Table::state) == 0
          ? Variant::Quad
          : context.call<rpc::GetChampionship>({context.championship()}).settings.game.variant;
  TextTable seating({tr("Table"), army_name(Army::Red), army_name(Army::White),
                     army_name(Army::Green), army_name(Army::Dark), tr("Game number"),
                     tr("State")});
  for (const api::Table& table : round.tables) {
    std::vector<std::string> cells{std::to_string(table.number)};
    for (const api::Seat& seat : table.seats) cells.push_back(caption(seat, game));
    cells.push_back(id_text(table.game_id));
    cells.push_back(table_state_text(table));
    seating.add(std::move(cells));
  }
  seating.print();
  for (const api::Bye& bye : round.byes) {
    print(bye.requested ? tr("Requested bye: {}", bye.person.name)
                        : tr("Bye: {}", bye.person.name));
  }
  for (const std::string& warning : round.warnings) print(tr("Warning: {}", warning));
}

void print_rounds(Context& context, const api::Championship& championship) {
  if (context.show_json(championship)) return;
  const auto start_text = [&](const auto& round) {
    const std::string time = context.time_text(round.start_time);
    return round.start_time && round.announced_only ? tr("Announced for {}", time) : time;
  };
  const auto number_text = [&](int serial) {
    const int shown = shown_round(championship.shown_numbers, serial);
    return std::to_string(shown) + serial_note(serial, shown);
  };
  TextTable table({tr("Round"), tr("State"), tr("Tables"), tr("Starts"), tr("Cut-off")});
  for (const api::Round& round : championship.rounds) {
    table.add({number_text(round.number), round_state_caption(round.state),
               std::to_string(round.tables.size()), start_text(round),
               context.time_text(round.cut_off_time)});
  }
  for (const api::Appointment& planned : championship.appointments) {
    if (std::ranges::count(championship.rounds, planned.round, &api::Round::number) > 0) continue;
    table.add({number_text(planned.round), tr("not drawn yet"), "", start_text(planned),
               context.time_text(planned.cut_off_time)});
  }
  table.print();
}

// A request for the round that the command line names, or else for the next one.
template <typename Rpc>
typename Rpc::Request about_round(Context& context) {
  typename Rpc::Request request{.championship_id = context.championship()};
  if (context.has("ROUND")) {
    request.round = context.round();
    return request;
  }
  request.round = context.call<rpc::GetChampionship>({request.championship_id}).next_round;
  if (request.round == 0) throw Error(Cause::WrongState, tr("No round is left to play."));
  return request;
}

template <typename Rpc>
void advance_round(Context& context) {
  print_round(context, context.call<Rpc>(about_round<Rpc>(context)));
}

api::Round chosen_round(Context& context, bool or_its_replacement) {
  const std::vector<api::Round> rounds =
      context.call<rpc::GetChampionship>({context.championship()}).rounds;
  if (!context.has("ROUND")) {
    if (rounds.empty()) throw Error(Cause::NotFound, tr("No round is drawn yet."));
    return rounds.back();
  }
  const int number = or_its_replacement ? context.round() : context.get<int>("ROUND");
  const auto found = std::ranges::find(rounds, number, &api::Round::number);
  if (found == rounds.end()) throw Error(Cause::NotFound, tr("Round {} is not drawn.", number));
  return *found;
}

api::Spot spot_named(Context& context, std::string_view parameter, const api::Round& round) {
  const std::string word = context.text(parameter);
  if (const std::size_t colon = word.find(':'); colon != std::string::npos) {
    return {.table = read_value<int>(parameter, word.substr(0, colon)),
            .army = read_value<Army>(parameter, word.substr(colon + 1))};
  }
  const AccountId account = context.player(parameter);
  for (const api::Table& table : round.tables) {
    for (const api::Seat& seat : table.seats) {
      if (seat.person.account_id == account) return {.table = table.number, .army = seat.army};
    }
  }
  return {.account_id = account};
}

void swap_seats(Context& context) {
  const api::Round round = chosen_round(context, true);
  api::SwapSeatsRequest request = about_round<rpc::SwapSeats>(context);
  request.first = spot_named(context, "FIRST", round);
  request.second = spot_named(context, "SECOND", round);
  request.revision = round.revision;
  print_round(context, context.call<rpc::SwapSeats>(request));
}

void discard_round(Context& context) {
  const api::DiscardRoundRequest request = about_round<rpc::DiscardRound>(context);
  const std::vector<int> numbers =
      context.call<rpc::GetChampionship>({request.championship_id}).shown_numbers;
  context.report(context.call<rpc::DiscardRound>(request),
                 tr("The draw of round {} is discarded.", shown_round(numbers, request.round)));
}

void schedule_round(Context& context) {
  api::ScheduleRoundRequest request = about_round<rpc::ScheduleRound>(context);
  request.start_time = context.time("--start");
  request.cut_off_time = context.time("--cut-off");
  context.update("--announce-only", request.announced_only);
  print_rounds(context, context.call<rpc::ScheduleRound>(request));
}

void start_round(Context& context) {
  api::StartRoundRequest request = about_round<rpc::StartRound>(context);
  request.over_the_board = context.has("--over-the-board");
  request.online = context.has("--online");
  request.although_outdated = context.has("--although-outdated");
  print_round(context, context.call<rpc::StartRound>(request));
}

void enter_result(Context& context) {
  api::EnterResultRequest request = about_round<rpc::EnterResult>(context);
  request.table = context.get<int>("TABLE");
  GivenResult given = read_places(context, [&] {
    return context.call<rpc::GetChampionship>({request.championship_id}).settings.game.variant;
  });
  request.results = std::move(given.seats);
  request.game_file = std::move(given.game_file);
  request.reason = context.reason();
  print_round(context, context.call<rpc::EnterResult>(request));
}

void move_table(Context& context) {
  api::MoveTableRequest request = about_round<rpc::MoveTable>(context);
  request.table = context.get<int>("TABLE");
  request.over_the_board = context.get<bool>("--over-the-board");
  print_round(context, context.call<rpc::MoveTable>(request));
}

void wait_longer(Context& context) {
  api::WaitLongerRequest request = about_round<rpc::WaitLonger>(context);
  request.table = context.get<int>("TABLE");
  request.more_ms = context.get<Millis>("DURATION");
  context.report(context.call<rpc::WaitLonger>(request),
                 tr("Table {} waits longer.", request.table));
}

// By the exact number, so that a repeated command cannot annul the replacement.
void annul_round(Context& context) {
  print_round(context, context.call<rpc::AnnulRound>({.championship_id = context.championship(),
                                                      .round = context.get<int>("ROUND"),
                                                      .reason = context.reason()}));
}

}  // namespace

Commands round_commands() {
  return {
      {"round", "The rounds of a championship; changes are for its arbiters"},
      {"round list",
       "List the rounds",
       {kChampionship},
       [](Context& context) {
         print_rounds(context, context.call<rpc::GetChampionship>({context.championship()}));
       }},
      {"round show",
       "Show the seating and the results",
       {kChampionship, {"[ROUND]", "By default the last one drawn"}},
       [](Context& context) { print_round(context, chosen_round(context, false)); }},
      {"round draw",
       "Make a draft, which only arbiters see",
       {kChampionship, kNextRound},
       advance_round<rpc::DrawRound>},
      {"round swap",
       "Swap two seats, or seat a player who has none, before the start",
       {kChampionship, kRound, {"FIRST", kSpotHelp}, {"SECOND", kSpotHelp}},
       swap_seats},
      {"round publish",
       "Show the seating to the players",
       {kChampionship, kNextRound},
       advance_round<rpc::PublishRound>},
      {"round discard",
       "Drop a draw that has not started",
       {kChampionship, kNextRound},
       discard_round},
      {"round schedule",
       "Set the start and the cut-off; one that is left out is cleared",
       {kChampionship,
        kRound,
        {"[--start TIME]", "In the club's time zone, as \"2027-03-28 18:00\""},
        {"[--cut-off TIME]", "When unfinished games are ended"},
        {"[--announce-only yes|no]", "The round waits for the arbiter; usual with wooden boards"}},
       schedule_round},
      {"round start",
       "Start the games, drawing the round first if need be",
       {kChampionship,
        kNextRound,
        {"[--over-the-board]", "On wooden boards: results are typed in"},
        {"[--online]", "Online, although the championship is usually on wooden boards"},
        {"[--although-outdated]", "Although a corrected result has changed who qualifies"}},
       start_round},
      {"round table",
       "Move one table to a wooden board, or back",
       {kChampionship, kRound, kTable, {"--over-the-board yes|no", "With no, it is played online"}},
       move_table},
      {"round wait",
       "Let an online table wait longer for its players",
       {kChampionship, kRound, kTable, {"DURATION", "How much longer, such as 10m"}},
       wait_longer},
      {"round result", "Type a result in, or correct one",
       Parameters{kChampionship, kRound, kTable} + place_parameters() +
           Parameters{{"[--reason TEXT]", "Needed, except for a wooden board's first result"}},
       enter_result},
      {"round annul",
       "Make a round count for nothing",
       {kChampionship, kRound, kReason},
       annul_round},
  };
}

}  // namespace sakkok::cli
