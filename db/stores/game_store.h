#pragma once

#include "api/games.h"
#include "db/postgres/connection.h"
#include "db/stores/merge_store.h"
#include "engine/game/game.h"

// A game's setup and events, which only grow, and the outcome that is kept beside them for queries.
namespace sakkok::db {

template <>
struct Labels<Phase> {
  static constexpr Label of(Phase value) {
    using enum Phase;
    switch (value) {
      case Waiting: return "waiting";
      case Running: return "running";
      case Paused: return "paused";
      case Adjourned: return "adjourned";
      case Finished: return "finished";
      case Annulled: return "annulled";
    }
    return std::nullopt;
  }
};

// How a championship's table is played, and how its wait for the players goes.
struct TableWay {
  bool over_the_board = false;
  // The arbiter lets it wait until then, if that is longer than usual.
  std::optional<Instant> waits_until;
  // The arbiters have been told that too few have come.
  bool deserted = false;
};

struct GameFacts {
  GameId id{};
  ChampionshipId championship{};
  int round = 0;
  int table = 0;
  api::GameSettings settings;
  std::string setup;  // setup_text()
  AccountId creator{};
  WallTime created_time;
  Instant created;
  // An arbiter may change these two. Of a LiveGame, read those of its state: these stay as loaded.
  std::optional<WallTime> cut_off;
  TableWay way;
};

struct StoredEvent {
  int number = 0;
  Instant at;
  WallTime time;
  std::string text;  // event_text()
  std::string hash;
};

struct StoredGame {
  GameFacts facts;
  std::vector<StoredEvent> events;
  // The setup and the events may name duplicates. fold() seats the members who were kept.
  MergedAccounts merged;
};

// What the events add up to, as far as lists, standings and ratings ask.
struct GameOutcome {
  Phase phase = Phase::Waiting;
  PerArmy<Occupant> occupants;
  std::optional<PerArmy<SeatResult>> results;
  // Its result was set anew by an arbiter who plays in it.
  bool corrected_by_player = false;

  static GameOutcome of(const Game& game);
  bool operator==(const GameOutcome&) const = default;
};

// Each game has a chain of its own, so that games do not wait for each other. The first event
// follows the opening's hash.
std::string opening_hash(const GameFacts& facts);
std::string event_hash(std::string_view previous_hash, const StoredEvent& event);
std::string chain_head(const StoredGame& game);

// Replays the events, all or the first so many. Throws an Error that names the one that fails.
Game fold(const StoredGame& game, std::optional<int> event_count = std::nullopt);

GameId create_game(Connection& db, const GameFacts& facts, const PerArmy<Occupant>& seats);
void add_event(Connection& db, GameId id, const StoredEvent& event);
// A corrected result keeps the time at which the game first ended.
void save_phase(Connection& db, GameId id, Phase phase, WallTime now);
void save_seats(Connection& db, GameId id, const GameOutcome& outcome);
void save_cut_off(Connection& db, GameId id, std::optional<WallTime> time);
void save_table_way(Connection& db, GameId id, const TableWay& way);
void save_corrected_by_player(Connection& db, GameId id, bool is_so);

Error no_such_game(GameId id);
// Throws that when there is none.
StoredGame stored_game(Connection& db, GameId id);
std::vector<GameId> unfinished_games(Connection& db);
// In order, after that id, at most `limit`.
std::vector<GameId> game_ids(Connection& db, GameId after, int limit);

// He has a seat in an unfinished game of the championship, other than this one.
bool plays_elsewhere(Connection& db, AccountId account, ChampionshipId championship, GameId game);
int count_unfinished_friendly_games(Connection& db, AccountId creator);

struct StoredChatLine {
  api::ChatLine line;
  // Of the partners' channel: the seat from which it was written.
  std::optional<Army> seat;
};

// Numbers the line.
void add_chat_line(Connection& db, GameId id, StoredChatLine& stored);
// In order, after that number. Without a limit, all.
std::vector<StoredChatLine> chat_lines(Connection& db, GameId id, int after,
                                       std::optional<int> limit = std::nullopt);
int count_chat_lines(Connection& db, GameId id, AccountId author);

void add_presence_change(Connection& db, GameId id, const api::PresenceChange& change);
// Notes that the server has lost each player who was last seen connected.
void add_disconnections(Connection& db, GameId id, WallTime now, int move_count);
std::vector<api::PresenceChange> presence_changes(Connection& db, GameId id);

}  // namespace sakkok::db
