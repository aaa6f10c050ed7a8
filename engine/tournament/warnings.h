#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/tournament/championship.h"

namespace sakkok::tournament {

// Something in a draft that the arbiter should see before he publishes it.
struct Warning {
  enum class Kind {
    KeptApart,
    MeetAgain,
    PartnersAgain,
    PairSplit,
    Colour,
    ByeOutOfTurn,
    TooFewRounds
  };

  Kind kind{};
  int table = 0;                   // from 1; 0 if it is of no table
  std::vector<AccountId> players;  // up to two
  int count = 0;  // earlier meetings, games with that colour, byes, or rounds needed

  bool operator==(const Warning&) const = default;
};

// The draft is the next round, so it is not among the championship's rounds.
std::vector<Warning> warnings_for(const Championship& championship, const Round& draft);

// A translated sentence.
std::string describe(const Warning& warning, const std::function<std::string(AccountId)>& name_of);

}  // namespace sakkok::tournament
