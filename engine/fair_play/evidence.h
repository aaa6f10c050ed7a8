#pragma once

#include <span>
#include <vector>

#include "base/time.h"
#include "engine/rules/position.h"

// What the players of one game did to each other, and how like the computer they played.
namespace sakkok::fair_play {

struct TimedMove {
  Position before;
  Move move;
  Millis used{};  // 0 where it is not known
};

// Indexes into the moves.
using Moves = std::vector<int>;

// What one player did towards one rival. All against all, it counts only while a third is in.
struct Dealings {
  int moves = 0;  // that he made while the rival was in
  Moves attacks;  // it took one of the rival's pieces, or attacked his king
  // A free capture wins two pawns' worth or more. It is spared when he takes nothing from that
  // rival, although the computer finds the capture clearly better than his move.
  Moves captures_taken;
  Moves captures_spared;
  // His move left it attacked, although a clearly better move was there, and the rival took it
  // with a gain of two pawns' worth or more.
  Moves pieces_given;
  Moves kings_given;
};

struct Conduct {
  int choices = 0;  // moves after the opening, with his king not attacked and no free capture
  Moves computer_moves;
  int timed = 0;     // those of them whose time is known
  Moves even_times;  // within a third of his median
};

struct Evidence {
  PerArmy<PerArmy<Dealings>> dealings;  // by the player, and then his rival
  PerArmy<Conduct> conduct;
};

// It searches every position, which takes about a second for a game. A seat's moves count from
// `first_moves` on, where a substitute took it over.
Evidence gather_evidence(std::span<const TimedMove> moves, const PerArmy<int>& first_moves = {});

}  // namespace sakkok::fair_play
