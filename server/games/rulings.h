#pragma once

#include "api/games.h"
#include "db/stores/game_store.h"
#include "server/rpc/caller.h"
#include "server/runtime/transaction.h"

// What a ruling needs besides the game's own consent. Each check throws an Error with the cause.
namespace sakkok::server {

// He is appointed to its championship, or it is a friendly game and he an administrator; and he
// has never had a seat in it.
void require_arbiter_of(db::Connection& db, const Caller& caller, const db::GameFacts& facts,
                        const Game& game);

// The same, but that a club's only arbiter may correct the typed-in result of his own table.
void require_may_rule(db::Connection& db, const Caller& caller, const db::GameFacts& facts,
                      const Game& game, RulingKind kind);

// For the rulings that depend on the state of play.
void require_not_moved_on(const Game& game, RulingKind kind, int seen_event);

// A substitute, a replay or a reopened game must put nobody at two tables.
void require_players_free(db::Connection& db, const db::GameFacts& facts, const Game& game,
                          const Ruling& ruling);

// A computer player, or a member whose account is in use.
void require_can_sit(db::Connection& db, const Occupant& occupant);

api::RulingPreview preview_ruling(const Caller& caller, Snapshot& snapshot,
                                  const api::PreviewRulingRequest& request);

}  // namespace sakkok::server
