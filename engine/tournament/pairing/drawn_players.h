#pragma once

#include <span>

#include "engine/tournament/championship.h"
#include "engine/tournament/entry_list.h"
#include "engine/tournament/pairing/seating.h"

namespace sakkok::tournament {

// Those who are drawn in one round. It translates between accounts and the searches' numbers.
class DrawnPlayers {
 public:
  // The entrants get their numbers in this order, and computer players the ones after them.
  DrawnPlayers(const Championship& championship, const EntryList& entries,
               std::vector<AccountId> entrants, int computers);
  // Those who played a round, in the order of ids.
  static DrawnPlayers of_round(const Championship& championship, const EntryList& entries,
                               const Round& round);

  int size() const { return static_cast<int>(entrants_.size()) + computers_; }
  const std::vector<AccountId>& entrants() const { return entrants_; }
  AccountId entrant(int player) const;
  // kVacant for someone who is not among them.
  int number_of(AccountId person) const;
  bool operator==(const DrawnPlayers& other) const;

  // The counts after those rounds, with who is to be kept apart.
  Tally tally(std::span<const Round> rounds) const;
  Seating seating_of(const Round& round) const;
  // A seating that was made for other players, for these.
  Seating adopt(Seating seating, const DrawnPlayers& from) const;
  // With its tables and forced byes.
  Round round_of(const Seating& seating) const;

 private:
  TableKind kind() const;

  const Championship* championship_;
  const EntryList* entries_;
  std::vector<AccountId> entrants_;
  int computers_;
  std::map<AccountId, int> numbers_;
};

// Those who have been drawn, or asked for a bye, and have not withdrawn. In the order of ids.
std::vector<AccountId> still_taking_part(std::span<const Round> rounds, const EntryList& entries);

}  // namespace sakkok::tournament
