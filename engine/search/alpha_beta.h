#pragma once

#include "engine/search/search_task.h"
#include "engine/search/transposition_table.h"

namespace sakkok {

// Iterative deepening with alpha-beta, for two sides: two pairs, or the last two players. One side
// may move several times in a row.
Finding search_alpha_beta(SearchTask& task, TranspositionTable& table);

}  // namespace sakkok
