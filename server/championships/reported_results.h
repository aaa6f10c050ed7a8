// A wooden board's result that one person enters, and another confirms.
#pragma once

#include "server/games/live_games.h"

namespace sakkok::server {

// The same as the game would keep them. Throws an Error unless they are a possible result.
std::vector<api::SeatResult> checked_results(const Game& game, const PerArmy<SeatResult>& results);

// For a game that has just been given its first result. If that is the one that a player has
// reported, the log gets who entered it and who confirmed.
void note_confirmation(Transaction& tx, LiveGames& games, GameId game, AccountId confirmer);

}  // namespace sakkok::server
