#pragma once

#include "engine/fair_play/evidence.h"

namespace sakkok {

// Each counts the other's chance of winning as his own, for as long as a third is in. So they spare
// each other, and one may hand the other his king.
struct Partners {
  Army one;
  Army other;
  // Whether the one also puts his officers where the other can take them, and the other does.
  bool feed = true;
};

// A game of computer players at these levels.
std::vector<fair_play::TimedMove> play_with_partners(Variant game, const PerArmy<int>& levels,
                                                     std::optional<Partners> partners,
                                                     std::uint64_t seed);

}  // namespace sakkok
