#pragma once

#include "engine/search/network.h"

// From the armies' strengths to the players' chances.
namespace sakkok {

// Each side's chance of winning, with a draw as a shared win. Partners both have their pair's.
using Chances = PerArmy<float>;

// A score is the logarithm of the odds of winning. So much multiplies them by e.
inline constexpr int kOddsScale = 600;
// A win that the search has seen scores kWin less its distance. No evaluation comes near that.
inline constexpr int kWin = 30'000;
inline constexpr int kMaxEvaluation = 25'000;
constexpr bool is_win_or_loss(int score) { return score > kWin - 1000 || score < 1000 - kWin; }

float chance_of_score(int score);
int score_of_chance(float chance);

// The players who are in, with one of each pair.
ArmyBits sides_in(const IndexedPosition& position);
inline bool has_two_sides(const IndexedPosition& position) {
  return std::popcount(sides_in(position)) == 2;
}
// Roughly. Among several rivals, material decides less.
inline int score_of_a_pawn(const IndexedPosition& position) {
  return has_two_sides(position) ? 100 : 40;
}
// The side for which an army plays: its owner, or the first of its pair.
inline Army side_of(const IndexedPosition& position, Army army) {
  return has_partners(position.variant()) ? static_cast<Army>(index_of(army) & 1)
                                          : position.status().owners[army];
}

// At a draw, and at the end of the game.
Chances equal_chances(const IndexedPosition& position);
// They are in proportion to the exponential of each side's strength.
Chances chances_in(const Attacks& attacks, const Network& network);
// For the side to move, when two are left.
int two_sided_score(const Attacks& attacks, const Network& network);

}  // namespace sakkok
