#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "engine/search/move_features.h"

namespace sakkok {

// What the computer has learned about one game. An army's features are summed in 32 lanes. The
// first lane counts as it is, and the others only above zero: 15 for the army, and 16 against it.
// The total is its strength. A move's features are simply summed.
struct Network {
  static constexpr int kLanes = 32;
  // Weights are whole numbers, of which so many multiply the odds by e.
  static constexpr int kUnit = 2048;

  // As `sakk-engine tune` made it: see networks/README.md.
  static const Network& tuned(Variant game);
  // It knows what pieces are worth and when they hang. Tuning starts from it.
  static const Network& first_guess();

  // A file is the weights below as they lie in memory. Throws an Error for one of another size.
  static std::unique_ptr<Network> from_bytes(std::string_view bytes);
  std::string bytes() const;

  PerArmy<int> strengths(const Attacks& attacks) const;
  // The odds of being the best move grow with it.
  int promise(const MoveFeatures& features, FastMove move) const;

  alignas(64) std::array<std::array<std::int16_t, kLanes>, feature::kOfPositions> of_positions;
  alignas(64) std::array<std::int16_t, feature::kOfMoves> of_moves;
};

}  // namespace sakkok
