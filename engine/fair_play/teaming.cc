#include "engine/fair_play/teaming.h"

#include <algorithm>
#include <cstdlib>

namespace sakkok::fair_play {
namespace {

// The rounded weights of a logistic regression on games with and without planted partners.
constexpr int kForAKing = 5;
constexpr int kForASparedCapture = 2;
constexpr int kUsualInAGame = 3;

int count(const Moves& moves) { return static_cast<int>(moves.size()); }

int points_of(const Dealings& done, const Dealings& suffered) {
  // Taking a gift is no enmity.
  const int enmity =
      count(done.attacks) - count(suffered.pieces_given) - count(suffered.kings_given);
  return kForAKing * count(done.kings_given) + kForASparedCapture * count(done.captures_spared) -
         std::max(enmity, 0);
}

}  // namespace

UsualRates usual_rates(Variant game) {
  switch (game) {
    case Variant::Quad: return {0.044, 0.108, 0.0143, 0.0013};
    case Variant::Dual: return {0.121, 0.178, 0.0299, 0.0035};
    case Variant::Star: return {0.047, 0.089, 0.0125, 0.0012};
    case Variant::Pair: break;
  }
  return {0.076, 0.165, 0.0247, 0.0029};
}

int teaming_weight(const Dealings& one_way, const Dealings& other_way) {
  const int points = points_of(one_way, other_way) + points_of(other_way, one_way) +
                     std::abs(count(one_way.pieces_given) - count(other_way.pieces_given));
  // One hard-fought game must not wash out the others.
  return std::max(points, 0) - kUsualInAGame;
}

}  // namespace sakkok::fair_play
