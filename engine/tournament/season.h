#pragma once

#include <optional>
#include <vector>

#include "engine/tournament/championship.h"

namespace sakkok::tournament {

// With none of them set, the points of all championships are added up.
struct SeasonRules {
  int best_events = 0;
  int least_events = 0;
  std::vector<Points> rank_points;  // from the first rank down, instead of the points scored
};

struct SeasonResult {
  Points points;
  bool dropped = false;  // not among his best
};

struct SeasonStanding {
  AccountId player{};
  int rank = 0;  // equal totals share it; 0 with too few events
  Points points;
  int events = 0;                                    // in which he really took part
  std::vector<std::optional<SeasonResult>> results;  // by championship; none where he has none
};

// Best total first, and then those with too few events. Both members of a pair get the pair's.
std::vector<SeasonStanding> season_standings(const std::vector<Championship>& championships,
                                             const SeasonRules& rules = {});

}  // namespace sakkok::tournament
