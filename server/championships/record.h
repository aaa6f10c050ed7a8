#pragma once

#include "api/championships.h"
#include "db/stores/round_store.h"

// A championship as the server works with it. view.h makes the API's answers from it.
namespace sakkok::server {

// All that the writer needs for a change. It is as quick to load in the largest championship.
struct ChampionshipOutline {
  static ChampionshipOutline load(db::Connection& db, ChampionshipId id);

  ChampionshipId id{};
  api::ChampionshipSettings settings;
  db::Progress progress;
  bool removed = false;

  api::ChampionshipState state() const;
  // The round to draw or start next, or 0 when none is left.
  int next_round() const;
  bool has_round_running() const { return progress.finished < progress.started; }
  bool has_fixed_pairs() const;
  bool is_usually_over_the_board() const;
  // The numbers that people read, of all the rounds that are planned. See round_numbers.h.
  std::vector<int> shown_numbers() const;
  int shown_number(int round) const;

  // Each throws an Error that says why not.
  void require_unfinished() const;
  // It is planned, and has not started.
  void require_to_come(int round) const;
  // It is the one to draw or start now.
  void require_next(int round) const;
};

// With all that draws and standings are computed from, drafts included. Never load it on the
// writer's thread.
struct ChampionshipRecord : ChampionshipOutline {
  static ChampionshipRecord load(db::Connection& db, ChampionshipId id);

  std::int64_t version = 0;  // db::championship_version()
  std::vector<api::Entry> entries;
  std::vector<db::StoredRound> rounds;
  std::vector<api::Appointment> appointments;
  std::vector<api::Deduction> deductions;

  // Null when there is none.
  const db::StoredRound* find_round(int number) const;
  // Empty when no time is set.
  api::Appointment appointment(int round) const;
};

// For work that was prepared on a record of that version. The Error has the client try again.
void require_unchanged(db::Connection& db, ChampionshipId id, std::int64_t version);

Error not_drawn(int round);
// Throws that when there is none.
db::RoundHeader round_header(db::Connection& db, ChampionshipId id, int number);
// Throws an Error when there is none.
db::DrawnTable table_of(db::Connection& db, ChampionshipId id, const db::RoundHeader& round,
                        int table);
// Throws an Error unless it has started, and is not annulled.
db::RoundHeader counting_round(db::Connection& db, ChampionshipId id, int number);
// Throws an Error when he is not entered.
api::Entry entry_of(db::Connection& db, const ChampionshipOutline& championship, AccountId player);

}  // namespace sakkok::server
