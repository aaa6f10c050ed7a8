#pragma once

#include "engine/tournament/pairing/seating.h"
#include "engine/tournament/random.h"

namespace sakkok::tournament {

// What it costs that two players share a table in the round that is drawn.
using MeetingCosts = std::vector<std::vector<std::int64_t>>;

// A small field with many rounds can draw itself into a dead end, from which only repeats lead on.
// This answers `wanted`, unless another round is found after which more of the `rounds` (this one
// among them) can be played without a repeat. The players are numbered from the leader down. The
// number of steps is bounded, so that the result does not depend on the machine.
Seating clear_of_dead_ends(const Seating& wanted, const Tally& past, int rounds,
                           const MeetingCosts& costs, Random random);

}  // namespace sakkok::tournament
