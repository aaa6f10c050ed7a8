#pragma once

#include <vector>

#include "engine/search/evaluation.h"

namespace sakkok {

// One position of a game, and what is to be learned from it.
struct Lesson {
  Lesson(const IndexedPosition& position, std::optional<FastMove> best_move);

  std::vector<Feature> features;  // one army's after the other's
  PerArmy<int> counts;
  PerArmy<Army> side;  // for which each army plays
  ArmyBits sides;
  Chances chances;                        // which it should have given
  std::vector<MoveFeatures::List> moves;  // the best first; none if that is not known
};

// A network in floating point, which learns by gradient descent with Adam's step sizes.
class Learner {
 public:
  explicit Learner(const Network& start);
  void write_to(Network& network) const;

  // The cross-entropy of the chances that it gives. It is 0 only for a certainty that is right.
  double error_on(const Lesson& lesson) const;
  // Notes how the weights should change, for the next step.
  void study(const Lesson& lesson);
  void step(float rate);

 private:
  using Lanes = std::array<float, Network::kLanes>;

  Chances judge(const Lesson& lesson, PerArmy<Lanes>& sums) const;
  void study_moves(const Lesson& lesson);

  // Those of positions, lane by lane, and then those of moves.
  std::vector<float> weights_;
  std::vector<float> gradients_;
  std::vector<float> means_;
  std::vector<float> mean_squares_;
  int steps_ = 0;
};

}  // namespace sakkok
