#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "base/time.h"
#include "engine/rules/computer_level.h"
#include "engine/rules/position.h"

namespace sakkok {

struct SearchRequest {
  int level = kStrongestLevel;
  // Varies the play. The same request gets the same move from a new Searcher, unless it is stopped.
  std::uint64_t seed = 0;
  // Positions to look at. Levels 1 to 4 have small limits of their own; level 5 has one only when
  // there is no should_stop.
  std::optional<std::int64_t> max_nodes;
  // Asked several times a millisecond, on the searching thread. It is how a deadline or a
  // cancellation arrives, as the engine reads no clock. A legal move is returned all the same.
  std::function<bool()> should_stop;
  // The repetition_key() of the game's earlier positions, oldest first.
  std::vector<std::uint64_t> earlier_positions;
  // The game's moves, oldest first, of which the last kMovesRemembered are enough. It dislikes
  // taking its own back.
  std::vector<Move> earlier_moves;
};

struct SearchResult {
  Move move;
  // For the player to move, in about hundredths of a pawn. An even game is 0, also when that is one
  // chance in four. See is_decisive().
  int score = 0;
  int depth = 0;
  std::int64_t nodes = 0;
  // The legal moves that it expects, beginning with `move`.
  std::vector<Move> line;
};

// The score stands for a win, or when negative a loss, that the search has seen to its end.
bool is_decisive(int score);

// The computer player. It keeps a table of at most 16 MB between moves, so one that is kept plays a
// little better. It serves one thread at a time.
class Searcher {
 public:
  Searcher();
  ~Searcher();
  Searcher(Searcher&&) noexcept;
  Searcher& operator=(Searcher&&) noexcept;

  // Throws an Error when the game is over, or there is no such level.
  SearchResult search(const Position& position, const SearchRequest& request);

 private:
  struct Memory;
  std::unique_ptr<Memory> memory_;
};

// One search by a new Searcher.
Move choose_move(const Position& position, const SearchRequest& request);

// Looks one move ahead: the best capture, or else any move. Throws an Error when the game is over.
Move greedy_move(const Position& position, std::uint64_t seed);

// How long to think about one move, with so much left on the clock.
Millis time_budget(const Position& position, Millis remaining, Millis increment);

}  // namespace sakkok
