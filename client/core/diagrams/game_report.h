#pragma once

#include "documents/report.h"
#include "engine/game/record.h"

namespace sakkok::client {

// For somebody without the program: the players, up to six diagrams, and the moves in four columns.
Report game_report(const GameRecord& record);

// After so many moves, counting each army's. Throws an Error if the game has fewer.
drawing::Page diagram_after(const Game& game, int moves);

}  // namespace sakkok::client
