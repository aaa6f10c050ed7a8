#pragma once

#include <cstddef>
#include <vector>

// Who gets which prize. A contestant is a person, a pair or a club, under a number of the caller's.
namespace sakkok::tournament {

struct Contender {
  int contestant = 0;
  int rank = 0;  // only which are equal matters
};
// Those who compete for one row of prizes, the best first.
using Contenders = std::vector<Contender>;

struct Prize {
  std::size_t ranking = 0;
  int place = 0;
  double amount = 0;
};

// Equals share all the prizes of the places that they fill.
struct Award {
  std::size_t ranking = 0;
  int first_place = 0;
  int last_place = 0;
  std::vector<std::size_t> prizes;  // indices, by place
  std::vector<int> winners;         // none if the ranking is too short
  double share = 0;                 // each winner's; with none, the whole amount
};

// By ranking, and then by place. With `one_each` the most valuable share is handed out first, and
// its winners leave the other rankings. A prize without an amount is worth more than all that are
// listed after it, and equal ones go in the order of the list.
std::vector<Award> award_prizes(std::vector<Contenders> rankings, const std::vector<Prize>& prizes,
                                bool one_each);

}  // namespace sakkok::tournament
