#include "engine/self_play/learner.h"

#include <algorithm>
#include <cmath>

#include "engine/rules/fast/move_list.h"

namespace sakkok {
namespace {

constexpr int kLanes = Network::kLanes;
constexpr int kFirstOfMoves = feature::kOfPositions * kLanes;
constexpr int kWeights = kFirstOfMoves + feature::kOfMoves;
// A move's few weights bear larger steps than a position's thousands.
constexpr float kRateOfMoves = 8;
// Draws the weights of what is rarely seen back to 0, for each unit of the rate.
constexpr float kDecay = 0.02F;

// How a lane's sum counts in the strength.
float slope_of(int lane, float sum) {
  return lane == 0 ? 1.0F : sum <= 0 ? 0.0F : lane < kLanes / 2 ? 1.0F : -1.0F;
}

std::int16_t rounded(float weight) {
  return static_cast<std::int16_t>(
      std::clamp(weight * Network::kUnit + std::copysign(0.5F, weight), -32000.0F, 32000.0F));
}

}  // namespace

Lesson::Lesson(const IndexedPosition& position, std::optional<FastMove> best_move)
    : sides(sides_in(position)) {
  const Attacks attacks(position);
  const PositionFeatures found(attacks);
  for (const Army army : kArmies) {
    features.insert(features.end(), found.of(army).begin(), found.of(army).end());
    counts[army] = found.of(army).size();
    side[army] = side_of(position, army);
  }
  if (!best_move || best_move->extra == FastMove::Pass) return;
  const MoveFeatures described(attacks);
  std::array<FastMove, kMaxMoves> listed;
  const std::span legal(listed.data(), list_moves(position, listed.data()));
  std::iter_swap(legal.begin(), std::ranges::find(legal, *best_move));
  moves.reserve(legal.size());
  for (const FastMove move : legal) moves.push_back(described.of(move));
}

Learner::Learner(const Network& start)
    : gradients_(kWeights), means_(kWeights), mean_squares_(kWeights) {
  for (const auto& lanes : start.of_positions)
    weights_.insert(weights_.end(), lanes.begin(), lanes.end());
  weights_.insert(weights_.end(), start.of_moves.begin(), start.of_moves.end());
  for (float& weight : weights_) weight /= Network::kUnit;
}

void Learner::write_to(Network& network) const {
  const float* next = weights_.data();
  for (auto& lanes : network.of_positions) {
    for (std::int16_t& weight : lanes) weight = rounded(*next++);
  }
  for (std::int16_t& weight : network.of_moves) weight = rounded(*next++);
}

Chances Learner::judge(const Lesson& lesson, PerArmy<Lanes>& sums) const {
  PerArmy<float> strengths;
  const Feature* next = lesson.features.data();
  for (const Army army : kArmies) {
    Lanes sum{};
    for (const Feature feature : std::span(next, lesson.counts[army])) {
      const float* const row = &weights_[feature * kLanes];
#pragma GCC unroll 32
      for (int lane = 0; lane < kLanes; ++lane) sum[lane] += row[lane];
    }
    next += lesson.counts[army];
    for (int lane = 0; lane < kLanes; ++lane)
      strengths[lesson.side[army]] += slope_of(lane, sum[lane]) * sum[lane];
    sums[army] = sum;
  }
  Chances chances;
  float total = 0;
  for (const Army side : kArmies) {
    if ((lesson.sides & bit_of(side)) != 0)
      total += chances[side] = std::exp(strengths[side] - strengths[first_army(lesson.sides)]);
  }
  for (float& chance : chances) chance /= total;
  return chances;
}

double Learner::error_on(const Lesson& lesson) const {
  PerArmy<Lanes> sums;
  const Chances chances = judge(lesson, sums);
  double error = 0;
  for (const Army side : kArmies) {
    if ((lesson.sides & bit_of(side)) != 0) error -= lesson.chances[side] * std::log(chances[side]);
  }
  return error;
}

void Learner::study(const Lesson& lesson) {
  PerArmy<Lanes> sums;
  const Chances chances = judge(lesson, sums);
  const Feature* next = lesson.features.data();
  for (const Army army : kArmies) {
    const Army side = lesson.side[army];
    const float excess =
        (lesson.sides & bit_of(side)) != 0 ? chances[side] - lesson.chances[side] : 0;
    Lanes change;
    for (int lane = 0; lane < kLanes; ++lane)
      change[lane] = excess * slope_of(lane, sums[army][lane]);
    for (const Feature feature : std::span(next, lesson.counts[army])) {
      float* const row = &gradients_[feature * kLanes];
#pragma GCC unroll 32
      for (int lane = 0; lane < kLanes; ++lane) row[lane] += change[lane];
    }
    next += lesson.counts[army];
  }
  if (lesson.moves.size() > 1) study_moves(lesson);
}

void Learner::study_moves(const Lesson& lesson) {
  std::array<float, kMaxMoves> odds;
  float total = 0;
  for (std::size_t i = 0; i < lesson.moves.size(); ++i) {
    float promise = 0;
    for (const Feature feature : lesson.moves[i]) promise += weights_[kFirstOfMoves + feature];
    total += odds[i] = std::exp(promise);
  }
  for (std::size_t i = 0; i < lesson.moves.size(); ++i) {
    const float excess = odds[i] / total - (i == 0 ? 1.0F : 0.0F);
    for (const Feature feature : lesson.moves[i]) gradients_[kFirstOfMoves + feature] += excess;
  }
}

void Learner::step(float rate) {
  constexpr float kMeanDecay = 0.9F;
  constexpr float kSquareDecay = 0.999F;
  // Keeps the steps of rare features small.
  constexpr float kLeastSpread = 0.02F;
  // The means start from 0, and would make the first steps too long.
  rate *= std::sqrt(1 - std::pow(kSquareDecay, static_cast<float>(++steps_)));
  float* __restrict const weights = weights_.data();
  float* __restrict const gradients = gradients_.data();
  float* __restrict const means = means_.data();
  float* __restrict const squares = mean_squares_.data();
  for (int i = 0; i < kWeights; ++i) {
    // The tiny term keeps what is never seen from becoming a denormal, which is slow.
    const float gradient = gradients[i] + 1e-12F;
    gradients[i] = 0;
    means[i] += (1 - kMeanDecay) * (gradient - means[i]);
    squares[i] += (1 - kSquareDecay) * (gradient * gradient - squares[i]);
    const float its_rate = i < kFirstOfMoves ? rate : kRateOfMoves * rate;
    weights[i] -=
        its_rate * means[i] / (std::sqrt(squares[i]) + kLeastSpread) + rate * kDecay * weights[i];
  }
}

}  // namespace sakkok
