#pragma once

#include <vector>

#include "engine/game/game.h"

namespace sakkok {

// The events that play a game's moves again at another table, whatever its clock: the start, the
// moves that stand, and who left between them. They need not end it.
std::vector<Event> transcript(const Game& game);

}  // namespace sakkok
