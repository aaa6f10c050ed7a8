#pragma once

#include <algorithm>

#include "engine/game/game.h"
#include "engine/rules/computer_level.h"

namespace sakkok {

// The last few turns of the first `count` moves, oldest first, for the computer player.
inline std::vector<Move> recent_moves(const Game& game, int count) {
  std::vector<Move> moves;
  for (int index = std::max(count - kMovesRemembered, 0); index < count; ++index)
    moves.push_back(game.moves()[index].move);
  return moves;
}

}  // namespace sakkok
