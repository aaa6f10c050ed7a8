#pragma once

#include "db/stores/dispute_store.h"
#include "db/stores/game_store.h"
#include "server/runtime/transaction.h"

namespace sakkok::server {

// The call or the protest that a player may open now, not stored yet. Throws an Error that says why
// he may not.
db::StoredDispute admit_claim(Snapshot& snapshot, const db::GameFacts& facts, const Game& game,
                              AccountId claimant, int move_number);

// One of his disputes in this game waits for its decision.
bool has_undecided_claim(db::Connection& db, GameId game, AccountId claimant);

}  // namespace sakkok::server
