#pragma once

#include "engine/search/evaluation.h"
#include "engine/search/player.h"
#include "engine/search/transposition_table.h"

namespace sakkok {

// How to search while three or four play against each other. Two sides always get plain alpha-beta.
enum class Method { BestReply, Paranoid, MaxN };

// What matches, tuning and the review may set beyond a player's request.
struct ThinkOptions {
  Method method = Method::BestReply;
  const Evaluator* evaluator = nullptr;  // the tuned one by default
  std::optional<int> max_depth;
  std::optional<Move> only_move;  // a legal one
  bool is_objective = false;      // no variety, and no bonus for attacks on a king
};

// Iterative deepening, until a limit is reached. Throws as Searcher::search() does.
SearchResult think(const Position& position, const SearchRequest& request,
                   TranspositionTable& table, const ThinkOptions& options = {});

}  // namespace sakkok
