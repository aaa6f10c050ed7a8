#include "api/rounds.h"

#include <algorithm>

#include "client/cli/captions.h"
#include "client/cli/context.h"
#include "client/cli/places.h"
#include "engine/rules/names.h"

namespace sakkok::cli {
namespace {

constexpr Parameter kNextRound{"[ROUND]", "By default the next one"};
constexpr std::string_view kSpotHelp = "A player, or a seat such as 2:red";

void print_round(Context& context, const api::Round& round) {
  if (context.show_json(round)) return;
  print(round_caption(round) + ": " + round_state_caption(round.state));
  if (round.start_time) print(tr("Start: {}", context.time_text(round.start_time)));
  if (round.cut_off_time) print(tr("Cut-off: {}", context.time_text(round.cut_off_time)));
  TextTable seating({tr("Table"), army_name(Army::Red), army_name(Army::White),
                     army_name(Army::Green), army_name(Army::Dark), tr("Game number"),
                     tr("State")});
  for (const api::Table& table : round.tables) {
    std::vector<std::string> cells{std::to_string(table.number)};
    for (const api::Seat& seat : table.seats) cells.push_back(caption(seat));
    cells.push_back(id_text(table.game_id));
    cells.push_back(caption(table.state));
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
  TextTable table({tr("Round"), tr("State"), tr("Tables"), tr("Starts"), tr("Cut-off")});
  for (const api::Round& round : championship.rounds) {
    table.add({std::to_string(round.number), round_state_caption(round.state),
               std::to_string(round.tables.size()), context.time_text(round.start_time),
               context.time_text(round.cut_off_time)});
  }
  for (const api::Appointment& planned : championship.appointments) {
    table.add({std::to_string(planned.round), tr("not drawn yet"), "",
               context.time_text(planned.start_time), context.time_text(planned.cut_off_time)});
  }
  table.print();
}

// A request for the round that the command line names, or else for the next one.
template <typename Rpc>
typename Rpc::Request about_round(Context& context) {
  typename Rpc::Request request{.championship_id = context.championship()};
  if (context.has("ROUND")) {
    request.round = context.get<int>("ROUND");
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

api::Round chosen_round(Context& context) {
  const std::vector<api::Round> rounds =
      context.call<rpc::GetChampionship>({context.championship()}).rounds;
  if (!context.has("ROUND")) {
    if (rounds.empty()) throw Error(Cause::NotFound, tr("No round is drawn yet."));
    return rounds.back();
  }
  const int number = context.get<int>("ROUND");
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
  const api::Round round = chosen_round(context);
  api::SwapSeatsRequest request = about_round<rpc::SwapSeats>(context);
  request.first = spot_named(context, "FIRST", round);
  request.second = spot_named(context, "SECOND", round);
  request.revision = round.revision;
  print_round(context, context.call<rpc::SwapSeats>(request));
}

void discard_round(Context& context) {
  const api::DiscardRoundRequest request = about_round<rpc::DiscardRound>(context);
  context.report(context.call<rpc::DiscardRound>(request),
                 tr("The draw of round {} is discarded.", request.round));
}

void schedule_round(Context& context) {
  api::ScheduleRoundRequest request = about_round<rpc::ScheduleRound>(context);
  request.start_time = context.time("--start");
  request.cut_off_time = context.time("--cut-off");
  print_rounds(context, context.call<rpc::ScheduleRound>(request));
}

void start_round(Context& context) {
  api::StartRoundRequest request = about_round<rpc::StartRound>(context);
  request.over_the_board = context.has("--over-the-board");
  print_round(context, context.call<rpc::StartRound>(request));
}

void enter_result(Context& context) {
  api::EnterResultRequest request = about_round<rpc::EnterResult>(context);
  request.table = context.get<int>("TABLE");
  request.results = read_places(context, [&] {
    return context.call<rpc::GetChampionship>({request.championship_id}).settings.game.variant;
  });
  request.reason = context.reason();
  print_round(context, context.call<rpc::EnterResult>(request));
}

void annul_round(Context& context) {
  api::AnnulRoundRequest request = about_round<rpc::AnnulRound>(context);
  request.reason = context.reason();
  print_round(context, context.call<rpc::AnnulRound>(request));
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
       [](Context& context) { print_round(context, chosen_round(context)); }},
      {"round draw",
       "Make a draft, which only arbiters see",
       {kChampionship, kNextRound},
       advance_round<rpc::DrawRound>},
      {"round swap",
       "Swap two seats, or a seat and a bye, before the start",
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
        {"[--cut-off TIME]", "When unfinished games are ended"}},
       schedule_round},
      {"round start",
       "Start the games, drawing the round first if need be",
       {kChampionship,
        kNextRound,
        {"[--over-the-board]", "On wooden boards: results are typed in"}},
       start_round},
      {"round result", "Type a result in, or correct one",
       Parameters{kChampionship, kRound, {"TABLE", "The table's number"}} + place_parameters() +
           Parameters{{"[--reason TEXT]", "Needed, except for a wooden board's first result"}},
       enter_result},
      {"round annul",
       "Make a round count for nothing",
       {kChampionship, kRound, kReason},
       annul_round},
  };
}

}  // namespace sakkok::cli
