#pragma once

#include "engine/search/search_task.h"

namespace sakkok {

// Monte Carlo tree search, for three or four rivals. Every node holds all players' chances, and
// each player looks most at the moves that are good for himself, as in max-n. So rivals attack
// together only when it pays each of them. The network judges a new node: no game is played out.
Finding search_tree(SearchTask& task);

}  // namespace sakkok
