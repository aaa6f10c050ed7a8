#pragma once

#include <vector>

#include "engine/rules/fast/move_list.h"
#include "engine/search/evaluation.h"
#include "engine/search/search_limits.h"

// What the two methods of search are given, and what they give back.
namespace sakkok {

struct RootMove {
  FastMove move;
  int bias = 0;  // added to its score: a level's noise, or a dislike
};

struct SearchTask {
  IndexedPosition position;
  const Network& network;
  SearchLimits limits;
  std::vector<RootMove> moves;
  std::vector<std::uint64_t> earlier_positions;  // those that can still be repeated, sorted
  // Whether a move that looks good is tried against mates in one, and not only against the
  // capture of the king.
  bool avoids_traps = true;
  // For each player, the one whose chances he counts as his own too. That is himself, except in the
  // games that measure the evidence on teaming.
  PerArmy<Army> accomplices{kArmies};
};

struct Finding {
  int score = 0;  // for the player to move
  Chances chances;
  int depth = 0;
  std::vector<FastMove> line;  // the best move, and those that it expects after it
};

// Makes a move for as long as it lives. The armies that then stand still or have no pieces pass.
class ScopedMove {
 public:
  ScopedMove(IndexedPosition& position, FastMove move)
      : position_(position), move_(move), undo_(position.make(move)) {
    while (!position.status().is_over &&
           !(position.can_move(position.to_move()) && position.has_pieces(position.to_move()))) {
      position.pass_turns(1);
    }
  }
  ~ScopedMove() { position_.unmake(move_, undo_); }
  ScopedMove(const ScopedMove&) = delete;
  ScopedMove& operator=(const ScopedMove&) = delete;

 private:
  IndexedPosition& position_;
  FastMove move_;
  IndexedPosition::Undo undo_;
};

}  // namespace sakkok
