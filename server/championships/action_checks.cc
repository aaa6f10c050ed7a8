#include "server/championships/action_checks.h"

#include <algorithm>

#include "base/translate.h"
#include "db/stores/game_store.h"
#include "server/championships/pairs.h"
#include "server/championships/services.h"
#include "server/games/rulings.h"
#include "server/rpc/router.h"

namespace sakkok::server {
namespace {

void check_entering_result(db::Connection& db, const Caller& caller,
                           const api::CheckActionRequest& request) {
  const db::DrawnTable table =
      check_ruling_at_table(db, caller, request.championship_id, request.round, request.table);
  if (awaits_typed_result(table)) return;
  const db::StoredGame stored = db::stored_game(db, table.game);
  require_may_rule(db, caller, stored.facts, db::fold(stored), RulingKind::SetResult);
}

api::Done check_action(const Caller& caller, Snapshot& snapshot,
                       const api::CheckActionRequest& request) {
  db::Connection& db = snapshot.db;
  const ChampionshipId id = request.championship_id;
  require_director(db, caller, id);
  require_not_removed(db, id);
  const auto championship = ChampionshipOutline::load(db, id);
  using enum api::DeskAction;
  switch (request.action) {
    case Direct:
    case ScheduleRound: return {};
    case AddPlayers: championship.require_unfinished(); return {};
    case AppointArbiter: require_chief(db, caller, id); return {};
    case DeductPoints: check_deducting(db, caller, id, request.account_id); return {};
    case StartRound:
      championship.require_next(request.round);
      require_can_start(championship, db::appointment(db, id, request.round), snapshot.wall_now);
      return {};
    case RuleOnRound: require_appointment(db, caller, id); return {};
    case AnnulRound: check_annulling(db, caller, id, request.round); return {};
    case EnterResult: check_entering_result(db, caller, request); return {};
    case Unspecified: break;
  }
  throw Error(Cause::BadInput, tr("The request names no action."));
}

}  // namespace

std::vector<AccountId> check_deducting(db::Connection& db, const Caller& caller, ChampionshipId id,
                                       AccountId player) {
  require_appointment(db, caller, id);
  const auto championship = ChampionshipOutline::load(db, id);
  std::vector<AccountId> side = side_of(db, championship, entry_of(db, championship, player));
  if (std::ranges::count(side, caller.id) > 0)
    throw Error(Cause::Forbidden, tr("An arbiter cannot rule on his own points."));
  return side;
}

db::RoundHeader check_annulling(db::Connection& db, const Caller& caller, ChampionshipId id,
                                int round) {
  require_appointment(db, caller, id);
  const db::RoundHeader header = counting_round(db, id, round);
  if (db::has_seat_in_round(db, id, round, caller.id)) {
    throw Error(Cause::Forbidden,
                tr("An arbiter cannot annul a round in which he plays. Another arbiter must."));
  }
  for (const db::RoundHeader& later : db::round_headers(db, id, {.first = round})) {
    if (later.counts() && later.stage > header.stage) {
      throw Error(
          Cause::WrongState,
          tr("Round {} is a final that rests on this round. Annul it first.", later.shown_number));
    }
  }
  return header;
}

db::DrawnTable check_ruling_at_table(db::Connection& db, const Caller& caller, ChampionshipId id,
                                     int round, int table) {
  require_appointment(db, caller, id);
  require_not_removed(db, id);
  db::DrawnTable drawn = table_of(db, id, counting_round(db, id, round), table);
  if (drawn.game == GameId{}) throw round_is_busy();
  return drawn;
}

void serve_action_checks(const Context& context) {
  context.router.read<api::rpc::CheckAction>(Access::Arbiter, check_action);
}

}  // namespace sakkok::server
