#include "engine/search/evaluation.h"

#include <algorithm>
#include <cmath>

#include "engine/search/won_endings.h"

namespace sakkok {
namespace {

// The network's scores flatten from the first of these, and stay under the second, where those of
// won endings begin.
constexpr int kClearLead = 1800;
constexpr int kWonEnding = 4000;

// Of a lead, what is left as the draw comes nearer. So the leader looks for a capture or a pawn
// move.
float left_of_a_lead(const IndexedPosition& position) {
  const int idle =
      std::min(position.status().quiet_moves, kQuietMovesForDraw) - kQuietMovesForDraw / 4;
  return 1 - static_cast<float>(std::max(idle, 0)) / (2 * kQuietMovesForDraw);
}

int score_of(const WonEnding& ending, const IndexedPosition& position) {
  const CellSet kings = position.cells_of(PieceKind::King);
  const int own_kings = (kings & position.cells_of(position.allies(ending.winner))).size();
  return std::clamp(kWonEnding + 1000 + 100 * ending.lead + 400 * (own_kings - ending.rival_kings) +
                        ending.progress,
                    kWonEnding, kMaxEvaluation);
}

// By side. In a won ending the steps must stand out from the tree search's curiosity, and the
// chances must stay clear of certainty.
PerArmy<int> strengths_of_sides(const Attacks& attacks, const Network& network) {
  const IndexedPosition& position = attacks.position();
  PerArmy<int> strengths;
  if (const auto ending = find_won_ending(attacks)) {
    const int hundredths = 750 - 150 * ending->rival_kings + 12 * std::min(ending->lead, 20) +
                           std::max(ending->progress, -400) / 2;
    strengths[ending->winner] = hundredths * Network::kUnit / 100;
    return strengths;
  }
  const PerArmy<int> of_armies = network.strengths(attacks);
  for (const Army army : kArmies) strengths[side_of(position, army)] += of_armies[army];
  return strengths;
}

int flattened(int score) {
  constexpr int kRoom = kWonEnding - kClearLead;
  const int excess = std::abs(score) - kClearLead;
  if (excess <= 0) return score;
  return (score > 0 ? 1 : -1) * (kClearLead + excess * kRoom / (excess + kRoom));
}

}  // namespace

float chance_of_score(int score) {
  return 1 / (1 + std::exp(-static_cast<float>(score) / kOddsScale));
}

int score_of_chance(float chance) {
  constexpr float kLeast = 1e-6F;
  return std::lround(kOddsScale * std::log((chance + kLeast) / (1 - chance + kLeast)));
}

ArmyBits sides_in(const IndexedPosition& position) {
  const ArmyBits players = position.status().players_in;
  return has_partners(position.variant()) ? players & (bit_of(Army::Red) | bit_of(Army::White))
                                          : players;
}

Chances equal_chances(const IndexedPosition& position) {
  Chances chances;
  for (const Army player : kArmies) {
    if ((position.status().players_in & bit_of(player)) != 0)
      chances[player] = 1.0F / std::popcount(sides_in(position));
  }
  return chances;
}

Chances chances_in(const Attacks& attacks, const Network& network) {
  const IndexedPosition& position = attacks.position();
  if (position.status().is_over) return equal_chances(position);
  const PerArmy<int> strengths = strengths_of_sides(attacks, network);

  constexpr float kLargestExponent = 20;
  const ArmyBits sides = sides_in(position);
  const float scale = left_of_a_lead(position) / Network::kUnit;
  Chances chances;
  float sum = 0;
  for (const Army side : kArmies) {
    if ((sides & bit_of(side)) == 0) continue;
    const float lead = scale * (strengths[side] - strengths[first_army(sides)]);
    sum += chances[side] = std::exp(std::clamp(lead, -kLargestExponent, kLargestExponent));
  }
  for (float& chance : chances) chance /= sum;
  if (has_partners(position.variant())) {
    chances[Army::Green] = chances[Army::Red];
    chances[Army::Dark] = chances[Army::White];
  }
  return chances;
}

int two_sided_score(const Attacks& attacks, const Network& network) {
  const IndexedPosition& position = attacks.position();
  const ArmyBits ours = position.allies(position.to_move());
  const ArmyBits theirs = position.status().moving & ~ours;
  int score = 0;
  if (const auto ending = find_won_ending(attacks)) {
    score = ((ours & bit_of(ending->winner)) != 0 ? 1 : -1) * score_of(*ending, position);
  } else {
    const PerArmy<int> strengths = network.strengths(attacks);
    for (const Army army : kArmies) {
      if ((ours & bit_of(army)) != 0) score += strengths[army];
      if ((theirs & bit_of(army)) != 0) score -= strengths[army];
    }
    score = flattened(score * kOddsScale / Network::kUnit);
  }
  return score * left_of_a_lead(position);
}

}  // namespace sakkok
