#pragma once

#include "db/acts/kinds.h"
#include "server/championships/record.h"
#include "server/runtime/transaction.h"

namespace sakkok::server {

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
