#pragma once

#include <optional>
#include <set>
#include <vector>

#include "server/championships/entrants.h"

namespace sakkok::server {

using EntrantIds = std::vector<AccountId>;

// Knows who wants to play in a record's next round, and seats them. It points into the record.
class Seater {
 public:
  explicit Seater(const ChampionshipRecord& record);

  const Entrants& entrants() const { return entrants_; }
  bool is_available(AccountId entrant) const;

  tournament::Round draw() const;
  // These finals as they would be drawn now. Nothing while an earlier game has no result.
  std::optional<tournament::Round> finals_due(const tournament::Round& finals) const;
  // With the leavers' seats given to the newcomers and the byes. Nothing when it needs a new draw,
  // as when the number of tables would change.
  std::optional<tournament::Round> mended(tournament::Round round) const;
  // The round in preparation, or a new draft, with this seating.
  db::StoredRound as_round(const tournament::Round& drawn) const;

  // Those who have a seat or a forced bye.
  EntrantIds placed(const tournament::Round& round) const;
  bool has_seat(const tournament::Round& round, AccountId entrant) const;
  // Those who are placed, and no longer want to be.
  EntrantIds leavers(const tournament::Round& round) const;
  // Those who want to play and were not drawn. Finals are by invitation.
  EntrantIds newcomers(const tournament::Round& round) const;
  // Who sits together, whatever the colours and the tables' order.
  std::set<std::set<AccountId>> companies(const tournament::Round& round) const;

  // A pair's seat is that of its Red or White, and the one opposite goes with it.
  int seats_per_table() const;
  AccountId occupant(const tournament::Table& table, int seat) const;
  void put(tournament::Table& table, int seat, AccountId entrant) const;

 private:
  const ChampionshipRecord& record_;
  Entrants entrants_;
  EntrantIds available_;
  EntrantIds resting_;  // they have asked for a bye
};

}  // namespace sakkok::server
