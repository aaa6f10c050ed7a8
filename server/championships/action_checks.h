#pragma once

#include "server/championships/record.h"
#include "server/championships/rights.h"

// All that refuses an action whatever its form says. The action's own call checks it, and so does
// CheckAction, before the form is shown. Each throws an Error with the cause.
namespace sakkok::server {

// Returns the player, and his fixed partner if he has one.
std::vector<AccountId> check_deducting(db::Connection& db, const Caller& caller, ChampionshipId id,
                                       AccountId player);
db::RoundHeader check_annulling(db::Connection& db, const Caller& caller, ChampionshipId id,
                                int round);
// Returns the table, which has its game.
db::DrawnTable check_ruling_at_table(db::Connection& db, const Caller& caller, ChampionshipId id,
                                     int round, int table);

// Noting down a wooden board's first result is no ruling, so an arbiter may do it at his own table.
inline bool awaits_typed_result(const db::DrawnTable& table) {
  return table.over_the_board == true && table.phase != Phase::Finished;
}

}  // namespace sakkok::server
