#pragma once

#include <string>

#include "api/games.h"
#include "engine/game/game.h"

namespace sakkok::cli {

// "Game 12: Autumn cup, round 2, table 1 (QUAD, 10 min + 5 s)"
std::string game_title(const api::GameSummary& summary);
std::string chat_text(const api::ChatLine& line);

// The board, the players with their clocks, and what the game is waiting for.
void print_position(const Game& game, const PerArmy<std::string>& names, Instant now);
PerArmy<std::string> player_names(const api::GameSummary& summary);

// In four columns, with the number of the row's first move.
void print_moves(const Game& game);

}  // namespace sakkok::cli
