#pragma once

#include "engine/search/player.h"
#include "engine/search/search_task.h"
#include "engine/search/transposition_table.h"

namespace sakkok {

// What matches, tuning and the review may set beyond a player's request.
struct ThinkOptions {
  const Network* network = nullptr;  // the tuned one by default
  std::optional<Move> only_move;     // a legal one
  std::optional<int> noise;          // instead of the level's and the opening's
  bool is_patient = false;           // it has no taste for moves that keep a game going
  PerArmy<Army> accomplices{kArmies};
};

struct Thought : Finding {
  std::int64_t nodes = 0;
};

// Searches until a limit is reached. Throws as Searcher::search() does.
Thought think(const IndexedPosition& position, const SearchRequest& request,
              TranspositionTable& table, const ThinkOptions& options = {});

}  // namespace sakkok
