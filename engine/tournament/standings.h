#pragma once

#include <vector>

#include "engine/tournament/championship.h"

namespace sakkok::tournament {

// What one round was for one entrant: a cell of the crosstable, and a part of his points.
struct RoundScore {
  enum class Kind { Played, Playing, Absent, ForcedBye, RequestedBye, Missed };

  int round = 0;
  Stage stage = Stage::Qualifying;  // playoffs give no points
  Kind kind = Kind::Missed;
  Points points;
  int table = 0;  // from 1
  int seat = 0;   // index into Table::seats; of a pair, its first
  int place = 0;  // among the sides that turned up: 1 or 2 with partners
  bool shared = false;
  int kings = 0;
  AccountId partner{};               // a drawn partner, not a fixed one
  std::vector<AccountId> opponents;  // entrants who turned up
  std::vector<AccountId> walkovers;  // opponents of whom either he or they did not turn up
};

// One term of a tie-break's sum.
struct Part {
  int round = 0;
  // In Buchholz, nobody stands for an opponent that the round lacked, worth the entrant's own
  // score.
  AccountId opponent{};
  Points value;
  bool cut = false;  // shown, but left out of the sum

  bool operator==(const Part&) const = default;
};

// The higher value ranks first. Counts and lots are whole Points.
struct Figure {
  TieBreak tie_break{};
  Points value;
  std::vector<Part> parts;
};

struct Standing {
  AccountId entrant{};
  int rank = 0;   // equals share the best: 1, 2, 2, 4
  Points points;  // the sum of `rounds`, less `deducted`
  Points deducted;
  Stage reached = Stage::Qualifying;
  std::vector<RoundScore> rounds;  // one for each of the championship's
  std::vector<Figure> figures;     // in the order of Settings::tie_breaks
  std::vector<int> rank_by_round;  // after each round; the last one is `rank`
};

// What a Standing has besides its rank, points, rounds and the figures' values. Each takes longer.
enum class Detail { None, RankByRound, RankByRoundAndParts };

// Every entrant, best first. Equals come in the order of `entrants`, so sort those by name.
std::vector<Standing> standings(const Championship& championship,
                                Detail detail = Detail::RankByRoundAndParts);

}  // namespace sakkok::tournament
