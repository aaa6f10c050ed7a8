#pragma once

#include <map>

#include "db/stores/game_store.h"
#include "server/audit/chain.h"

// The stages of the audit. The chain of acts is checked first, and all else against it.
namespace sakkok::server {

struct Replay {
  int events = 0;
  db::GameOutcome outcome;
  // A sentence, if the outcome that is stored for queries is not this one.
  std::string stale_outcome;
};
using Replays = std::map<GameId, Replay>;

// Those that are stored, and those that the chain names.
std::vector<GameId> games_to_check(db::Connection& db, const Chain& chain);
Replay check_game(db::Connection& db, const Chain& chain, GameId id);

void check_disputes(db::Connection& db, const Chain& chain);
// Their names, rules and championships, and which are removed.
void check_seasons(db::Connection& db, const Chain& chain);

// Rebuilds it from the chain and the replays, and compares its standings with those that are
// served.
void check_championship(db::Connection& db, const Chain& chain, const Replays& replays,
                        ChampionshipId id);

}  // namespace sakkok::server
