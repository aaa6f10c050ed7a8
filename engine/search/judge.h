#pragma once

#include "engine/search/think.h"

namespace sakkok {

// Searches without chance or taste, to compare what was played with what could have been.
class Judge {
 public:
  Thought best_in(const IndexedPosition& position, std::int64_t nodes) {
    return think(position, {.max_nodes = nodes}, table_, {.noise = 0, .is_patient = true});
  }
  Thought after(const IndexedPosition& position, Move move, std::int64_t nodes) {
    return think(position, {.max_nodes = nodes}, table_,
                 {.only_move = move, .noise = 0, .is_patient = true});
  }

 private:
  TranspositionTable table_;
};

}  // namespace sakkok
