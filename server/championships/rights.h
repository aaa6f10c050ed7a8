#pragma once

#include "db/postgres/connection.h"
#include "server/rpc/caller.h"

// Who may do what in a championship. Each `require` throws an Error that says who may.
namespace sakkok::server {

// Its arbiters, and the administrators, run a championship.
bool may_direct(db::Connection& db, const Caller& caller, ChampionshipId id);
void require_director(db::Connection& db, const Caller& caller, ChampionshipId id);

// Only its arbiters change results and points. An administrator appoints himself first.
void require_appointment(db::Connection& db, const Caller& caller, ChampionshipId id);
// Its chief arbiter, or an administrator.
void require_chief(db::Connection& db, const Caller& caller, ChampionshipId id);
// A removed championship stays as it is until it is brought back.
void require_not_removed(db::Connection& db, ChampionshipId id);

}  // namespace sakkok::server
