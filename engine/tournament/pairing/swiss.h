#pragma once

#include "engine/tournament/pairing/seating.h"
#include "engine/tournament/points.h"
#include "engine/tournament/random.h"

namespace sakkok::tournament {

// One Swiss round. The players are numbered from the leader down, and `scores` are theirs. The
// leader's table comes first. `rounds` are still to be drawn, this one among them.
Seating pair_swiss(const Tally& past, const std::vector<Points>& scores, int rounds,
                   Random& random);

}  // namespace sakkok::tournament
