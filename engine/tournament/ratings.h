#pragma once

#include <map>
#include <vector>

#include "engine/tournament/championship.h"

// Weng and Lin's Bayesian ratings, in the Plackett-Luce model, with OpenSkill's constants.
namespace sakkok::tournament {

struct Rating {
  double mu = 25;
  double sigma = 25.0 / 3;

  // What the player is almost certainly worth. Lists are sorted by it.
  double conservative() const { return mu - 3 * sigma; }
};

struct RatingChange {
  AccountId player{};
  Rating before;
  Rating after;
};

// The ratings in one of the four games. Give it that game's results, oldest first.
class Ratings {
 public:
  explicit Ratings(Variant variant) : variant_(variant) {}

  // Seats of kComputer and of the absent are not rated. A person may hold both seats of a pair.
  // Changes nothing unless two sides are left, nor if a computer partnered or opposed a pair.
  std::vector<RatingChange> add(const Table& result);

  Rating of(AccountId player) const;

 private:
  Variant variant_;
  std::map<AccountId, Rating> ratings_;
};

}  // namespace sakkok::tournament
