#pragma once

#include "server/games/live_games.h"

namespace sakkok::server {

// Throws an Error if he has set up too many that are not over.
void require_room_for_friendly_game(db::Connection& db, AccountId creator);

// The caller has checked that the players can sit.
GameId start_friendly_game(LiveGames& games, Transaction& tx, AccountId creator,
                           const api::GameSettings& settings, const PerArmy<Occupant>& seats);

}  // namespace sakkok::server
