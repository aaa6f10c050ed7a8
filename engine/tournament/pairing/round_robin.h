#pragma once

#include <utility>

#include "engine/tournament/pairing/seating.h"
#include "engine/tournament/random.h"

// The rest of a round robin of pairs that has left its schedule.
namespace sakkok::tournament {

using Meeting = std::pair<int, int>;

// What the first `players` of the tally lack for each to have met each other so many times.
std::vector<Meeting> owed_meetings(const Tally& past, int players, int times);

// No schedule plays them in fewer.
int least_rounds_for(const std::vector<Meeting>& meetings);

// Spreads the owed meetings over as many rounds as there are `outlines`, keeping to those where it
// can, and answers the fullest round. Whoever is not in it has a bye. With `haste`, or if they do
// not fit, meetings of later rounds are brought forward for those who would rest.
Seating next_owed_round(const std::vector<Meeting>& owed, int players, const Plan& outlines,
                        bool haste, Random& random);

}  // namespace sakkok::tournament
