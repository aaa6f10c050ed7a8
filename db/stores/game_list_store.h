#pragma once

#include <unordered_map>

#include "api/games.h"
#include "db/postgres/connection.h"

// Questions about many games, answered without replaying any.
namespace sakkok::db {

// Named in the current language.
api::Person computer_person(int level);

// Throws an Error when there is none.
api::GameSummary game_summary(Connection& db, GameId id);
// In the order of the ids.
std::vector<api::GameSummary> game_summaries(Connection& db, const std::vector<GameId>& ids);

struct GameQuery {
  // Its page and its conditions about the caller are not looked at.
  api::ListGamesRequest conditions;
  AccountId second_player{};
  // Leaves out those that wait for their result on a wooden board.
  bool only_on_screen = false;
  std::optional<std::vector<GameId>> among;
  GameId before{};
  std::int64_t offset = 0;
  int limit = 0;
};
// None is of a removed championship, unless that is asked for.
std::vector<GameId> find_games(Connection& db, const GameQuery& query);

struct RatedGame {
  struct Seat {
    // Nobody for a computer player, and in a seat that a substitute took.
    AccountId account{};
    int place = 0;
    bool absent = false;
  };
  GameId id{};
  WallTime end_time;
  PerArmy<Seat> seats;
};
// The finished games of championships that are not removed, in the order in which they ended.
std::vector<RatedGame> rated_games(Connection& db, Variant variant);

}  // namespace sakkok::db
