#include "server/championships/view.h"

#include <algorithm>

#include "base/unicode/text.h"
#include "db/stores/account_store.h"
#include "db/stores/championship_store.h"
#include "db/stores/game_list_store.h"
#include "db/stores/web_store.h"
#include "proto/mapping/games.h"
#include "server/championships/rights.h"
#include "server/championships/seating_warnings.h"

namespace sakkok::server {
namespace {

db::People entered_people(const ChampionshipRecord& record) {
  db::People people;
  for (const api::Entry& entry : record.entries) people[entry.person.account_id] = entry.person;
  return people;
}

api::Table table_view(const db::DrawnTable& table, bool round_is_wooden, const db::People& people) {
  api::Table view{.number = table.number,
                  .game_id = table.game,
                  .over_the_board = table.over_the_board.value_or(round_is_wooden),
                  .deserted = table.deserted && table.phase == Phase::Waiting,
                  .corrected_by_player = table.corrected_by_player};
  if (table.phase) view.state = to_api(*table.phase);
  view.seats.reserve(kArmies.size());
  for (const Army army : kArmies) {
    const Occupant& drawn = table.seats[army];
    view.seats.push_back({.army = army,
                          .person = drawn.is_computer() ? db::computer_person(drawn.computer_level)
                                                        : people.at(drawn.account)});
    if (table.results) view.seats.back().result = to_api((*table.results)[army]);
  }
  return view;
}

api::Round view_with_names(const ChampionshipOutline& championship, const db::StoredRound& round,
                           const db::People& people) {
  api::Round view{.number = round.number,
                  .state = round.state,
                  .stage = round.stage,
                  .start_time = round.start_time,
                  .cut_off_time = round.cut_off_time,
                  .over_the_board = round.is_in_preparation()
                                        ? championship.is_usually_over_the_board()
                                        : round.over_the_board,
                  .revision = round.revision,
                  .shown_number = round.shown_number,
                  .announced_only = round.announced_only && round.is_in_preparation()};
  for (const db::DrawnTable& table : round.tables)
    view.tables.push_back(table_view(table, view.over_the_board, people));
  for (const db::Bye& bye : round.byes)
    view.byes.push_back({.person = people.at(bye.player), .requested = bye.requested});
  std::ranges::stable_sort(view.byes, NameOrder(),
                           [](const api::Bye& bye) { return std::string_view(bye.person.name); });
  return view;
}

void add_reported_results(db::Connection& db, api::Championship& view) {
  const auto reports = db::reported_results(db, view.championship_id);
  for (api::Round& round : view.rounds) {
    for (api::Table& table : round.tables) {
      if (reports.contains(table.game_id)) table.reported = reports.at(table.game_id);
    }
  }
}

}  // namespace

api::Championship outline_view(const ChampionshipOutline& championship) {
  return {.championship_id = championship.id,
          .settings = championship.settings,
          .state = championship.state(),
          .next_round = championship.next_round(),
          .shown_numbers = championship.shown_numbers(),
          .removed = championship.removed};
}

api::Championship championship_view(db::Connection& db, const Caller& caller, ChampionshipId id) {
  const ChampionshipRecord record = ChampionshipRecord::load(db, id);
  api::Championship view = outline_view(record);
  view.arbiters = db::arbiters(db, id);
  view.entries = record.entries;
  view.appointments = record.appointments;
  view.deductions = record.deductions;
  view.announcements = db::announcements(db, id);
  const db::People people = entered_people(record);
  const bool directs = may_direct(db, caller, id);
  for (const db::StoredRound& round : record.rounds) {
    if (directs && (round.is_in_preparation() || rests_on_corrected_result(record, round))) {
      view.rounds.push_back(draft_view(record, round));
    } else if (round.state != api::RoundState::Draft) {
      view.rounds.push_back(view_with_names(record, round, people));
    }
  }
  if (directs) add_reported_results(db, view);
  return view;
}

api::Round draft_view(const ChampionshipRecord& record, const db::StoredRound& round) {
  api::Round view = view_with_names(record, round, entered_people(record));
  view.outdated = rests_on_corrected_result(record, round);
  view.warnings = seating_warnings(record, round);
  return view;
}

api::Round round_view(db::Connection& db, ChampionshipId id, int number, std::optional<int> table) {
  const db::StoredRound round =
      table ? db::StoredRound{round_header(db, id, number),
                              db::drawn_tables(db, id, number, {*table, *table})}
            : db::stored_rounds(db, id, {number, number}).at(0);
  std::vector<AccountId> players = db::column_of(round.byes, &db::Bye::player);
  for (const db::DrawnTable& drawn : round.tables) {
    for (const Occupant& occupant : drawn.seats) players.push_back(occupant.account);
  }
  return view_with_names(ChampionshipOutline::load(db, id), round, db::people(db, players));
}

}  // namespace sakkok::server
