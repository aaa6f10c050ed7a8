#pragma once

#include "api/championships.h"
#include "db/postgres/connection.h"
#include "engine/game/game.h"

// Rounds as they were drawn, with what has become of each table. They name people by id alone.
namespace sakkok::db {

struct RoundHeader {
  int number = 0;
  api::RoundState state{};
  api::Stage stage{};
  // When it started, or is set to start.
  std::optional<WallTime> start_time;
  std::optional<WallTime> cut_off_time;
  bool over_the_board = false;
  int revision = 0;
  int shown_number = 0;
  // A result has been corrected since its draw, whether the draw rests on it or not.
  bool outdated = false;
  bool announced_only = false;

  // Started and not annulled.
  bool counts() const {
    return state == api::RoundState::Running || state == api::RoundState::Finished;
  }
  bool is_in_preparation() const {
    return state == api::RoundState::Draft || state == api::RoundState::Published;
  }
};

struct DrawnTable {
  int number = 0;
  // As drawn, also where a substitute took over.
  PerArmy<Occupant> seats;
  // Unset until it has a game, unless the arbiter has moved it.
  std::optional<bool> over_the_board;
  // The rest is of its last game, once it has one.
  GameId game{};
  std::optional<Phase> phase;
  std::optional<PerArmy<SeatResult>> results;
  bool deserted = false;
  bool corrected_by_player = false;
};

struct Bye {
  AccountId player{};
  bool requested = false;
};

struct StoredRound : RoundHeader {
  std::vector<DrawnTable> tables;
  std::vector<Bye> byes;  // in the order of ids
};

// From one number to another, both included.
struct Numbers {
  int first = 1;
  int last = std::numeric_limits<int>::max();
};

// Each is in order.
std::vector<RoundHeader> round_headers(Connection& db, ChampionshipId id, Numbers rounds = {});
std::vector<DrawnTable> drawn_tables(Connection& db, ChampionshipId id, int round,
                                     Numbers tables = {});
std::vector<StoredRound> stored_rounds(Connection& db, ChampionshipId id, Numbers rounds = {});

bool has_seat_in_round(Connection& db, ChampionshipId id, int round, AccountId account);

// Stores a round that has not started, or starts now. `before` are the tables that it has had:
// those that stay as they were are not written again.
void save_round(Connection& db, ChampionshipId id, const StoredRound& round,
                const std::vector<DrawnTable>& before);
void discard_round(Connection& db, ChampionshipId id, int number);
void mark_round_annulled(Connection& db, ChampionshipId id, int number);
void mark_rounds_outdated(Connection& db, ChampionshipId id, int first);
// For a round that has not started.
void save_moved_table(Connection& db, ChampionshipId id, int round, int table, bool over_the_board);

// How many rounds there are. They are numbered from 1, without gaps.
struct Progress {
  // These two are without the annulled ones.
  int started = 0;
  int finished = 0;
  int annulled = 0;
  bool final_started = false;
  // Of all that have started, in order; and of those of them that count.
  std::vector<int> shown_numbers;
  std::vector<int> shown_numbers_taken;
};
Progress progress(Connection& db, ChampionshipId id);

// When the championship's last game ended.
std::optional<WallTime> last_game_end(Connection& db, ChampionshipId id);

std::vector<api::Appointment> appointments(Connection& db, ChampionshipId id);
// Empty when no time is set.
api::Appointment appointment(Connection& db, ChampionshipId id, int round);
// One with neither time is removed.
void save_appointment(Connection& db, ChampionshipId id, const api::Appointment& appointment);

}  // namespace sakkok::db
