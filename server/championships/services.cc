#include "server/championships/services.h"

#include "server/championships/rights.h"

namespace sakkok::server {

Championships::Championships(const Context& shared, LiveGames& live_games)
    : context(shared), games(live_games), rounds(shared, live_games) {
  serve_championships(*this);
  serve_entries(*this);
  serve_roster_import(*this);
  serve_merges(*this);
  serve_draws(*this);
  serve_rounds(*this);
  serve_tables(*this);
  serve_action_checks(context);
  serve_standings(context);
  serve_seasons(context);
  serve_ratings(context);
}

void Championships::conclude(Transaction& tx, const Caller& caller, const db::Act& act) {
  require_not_removed(tx.db, act.championship);
  db::record_act(tx.db, tx.wall_now, caller.id, act);
  rounds.changed(tx, act.championship);
}

}  // namespace sakkok::server
