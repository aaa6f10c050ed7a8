#pragma once

#include <utility>
#include <vector>

#include "db/postgres/connection.h"
#include "engine/game/event.h"

// What concerns one member in his games.
namespace sakkok::db {

struct PlayedGame {
  Variant variant = Variant::Quad;
  // Nobody for a computer player, and in a seat that a substitute took.
  PerArmy<AccountId> players;
  PerArmy<SeatResult> results;
};
// The finished games for which he was seated, except those of removed championships.
std::vector<PlayedGame> games_played_by(Connection& db, AccountId member);

void mark_chat_read(Connection& db, GameId game, AccountId member, int last_line);
// Those of the games in which another has written since, each with the last line that he has read.
std::vector<std::pair<GameId, int>> games_with_new_chat(Connection& db,
                                                        const std::vector<GameId>& games,
                                                        AccountId member);

}  // namespace sakkok::db
