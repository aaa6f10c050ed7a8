#include "server/championships/rights.h"

#include "db/stores/championship_store.h"

namespace sakkok::server {

bool may_direct(db::Connection& db, const Caller& caller, ChampionshipId id) {
  return caller.is_administrator() || (caller.is_arbiter() && db::is_appointed(db, id, caller.id));
}

void require_director(db::Connection& db, const Caller& caller, ChampionshipId id) {
  if (!caller.is_administrator()) require_appointment(db, caller, id);
}

void require_appointment(db::Connection& db, const Caller& caller, ChampionshipId id) {
  if (caller.is_arbiter() && db::is_appointed(db, id, caller.id)) return;
  throw Error(Cause::Forbidden,
              tr("Only an arbiter of {} may do this.", db::championship_settings(db, id).name));
}

void require_chief(db::Connection& db, const Caller& caller, ChampionshipId id) {
  const std::string name = db::championship_settings(db, id).name;
  if (caller.is_administrator() || caller.id == db::arbiters(db, id).at(0).person.account_id)
    return;
  throw Error(Cause::Forbidden,
              tr("Only the chief arbiter of {}, or an administrator, may do this.", name));
}

void require_not_removed(db::Connection& db, ChampionshipId id) {
  if (!db::is_removed(db, id)) return;
  throw Error(Cause::WrongState,
              tr("{} is removed. Bring it back first.", db::championship_settings(db, id).name));
}

}  // namespace sakkok::server
