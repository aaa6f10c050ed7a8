#pragma once

#include "engine/fair_play/evidence.h"

namespace sakkok {

// A game of computer players at these levels. Two that are `partners` each count the other's chance
// of winning as their own, for as long as a third is in. Nothing else tells them to spare or to
// feed each other.
std::vector<fair_play::TimedMove> play_with_partners(Variant game, const PerArmy<int>& levels,
                                                     std::optional<std::pair<Army, Army>> partners,
                                                     std::uint64_t seed);

}  // namespace sakkok
