#pragma once

#include <functional>

#include "engine/search/network.h"

namespace sakkok {

struct TuningPlan {
  Variant game = Variant::Quad;
  int games = 0;
  std::int64_t nodes_per_move = 0;
  std::uint64_t seed = 0;
  // The size of the first steps. It falls to nothing by the last game.
  double rate = 0;
  std::function<void(int games_played)> on_progress;
};

struct Tuning {
  std::unique_ptr<Network> network;
  std::int64_t positions = 0;
  // Of the start and of the result, on the positions of the last games.
  double error_before = 0;
  double error_after = 0;
};

// The network plays itself, and learns after each game, by temporal differences, what its searches
// found next and which moves they chose.
Tuning tune(const Network& start, const TuningPlan& plan);

}  // namespace sakkok
