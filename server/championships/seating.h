#pragma once

#include "api/rounds.h"
#include "db/acts/kinds.h"
#include "server/championships/record.h"
#include "server/runtime/transaction.h"

// The seating of a championship's next round, worked out from its record. Drawing is slow.
namespace sakkok::server {

// A new draft, or a new seating for the round in preparation.
db::StoredRound draw_next_round(const ChampionshipRecord& record);

// The round in preparation, brought up to date with who has left and come since its draw: they
// change places where that is enough, and otherwise it is drawn anew. Drawn, if there is none.
db::StoredRound ready_next_round(const ChampionshipRecord& record);

// In the formats of fixed pairs, whole pairs change places.
db::StoredRound with_spots_swapped(const ChampionshipRecord& record, const db::StoredRound& round,
                                   const api::Spot& first, const api::Spot& second);

// A result has been corrected since the draw, and that matters: the round is a Swiss one that is
// not over, or finals whose tables would now be others.
bool rests_on_corrected_result(const ChampionshipRecord& record, const db::StoredRound& round);
// Of a round that has started, only what a corrected result has done to it.
std::vector<std::string> seating_warnings(const ChampionshipRecord& record,
                                          const db::StoredRound& round);

// A seating with what the writer needs to store it.
struct PreparedRound {
  static PreparedRound of(const ChampionshipRecord& record, db::StoredRound round);

  ChampionshipId championship{};
  std::int64_t version = 0;
  db::StoredRound round;
  std::vector<db::DrawnTable> tables_before;

  // Throws an Error if the championship has changed since.
  void store(Transaction& tx) const;
};

// What the audit chain holds of it.
act::Seating seating_act(const db::StoredRound& round);

}  // namespace sakkok::server
