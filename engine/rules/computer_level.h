#pragma once

#include "base/error.h"
#include "base/translate.h"
#include "engine/rules/types.h"

namespace sakkok {

// From one that a child can beat to full strength. They are here, and not with the search, because
// a game names its computer players by them.
inline constexpr int kWeakestLevel = 1;
inline constexpr int kStrongestLevel = 5;

// How many of a game's last moves the computer player looks back on: four turns.
inline constexpr int kMovesRemembered = 4 * kArmies.size();

inline void check_computer_level(int level) {
  if (level >= kWeakestLevel && level <= kStrongestLevel) return;
  throw Error(Cause::BadInput,
              tr("A computer player's level is from {0} to {1}.", kWeakestLevel, kStrongestLevel));
}

}  // namespace sakkok
