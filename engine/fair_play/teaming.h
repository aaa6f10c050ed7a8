#pragma once

#include "engine/fair_play/evidence.h"

// How dealings compare with those of honest games. `./run bench fair_play` measures these figures,
// on computer players.
namespace sakkok::fair_play {

struct UsualRates {
  double captures_spared;  // of the free captures
  // For each move.
  double attacks;
  double pieces_given;
  double kings_given;
};
UsualRates usual_rates(Variant game);

// How much what two players did to each other looks like teaming, and not like honest play. It adds
// up over games, and is below 0 for most honest pairs. It is for QUAD and STAR.
int teaming_weight(const Dealings& one_way, const Dealings& other_way);

inline constexpr int kMarkedWeight = 1;

}  // namespace sakkok::fair_play
