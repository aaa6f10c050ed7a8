#include "server/disputes/round_rulings.h"

#include "db/stores/championship_store.h"
#include "engine/game/describe.h"
#include "proto/mapping/games.h"
#include "server/games/live_games.h"
#include "server/rpc/fields.h"

namespace sakkok::server {

api::RoundRulingOutcome rule_on_round(Championships& championships, const Caller& caller,
                                      Transaction& tx, const api::RuleOnRoundRequest& request) {
  if (!db::is_appointed(tx.db, request.championship_id, caller.id)) {
    throw Error(Cause::Forbidden,
                tr("Only the arbiters of a championship may rule on its rounds."));
  }
  Ruling ruling{.kind = from_api(request.kind), .arbiter = caller.id};
  if (ruling.kind != RulingKind::Pause && ruling.kind != RulingKind::Adjourn &&
      ruling.kind != RulingKind::Resume) {
    throw Error(Cause::BadInput, tr("A whole round can only be paused, adjourned or resumed."));
  }
  const std::string effect = describe_event({}, Event::of(ruling));
  if (request.preview) {
    tx.discard();
  } else {
    ruling.reason = required_text(request.reason, tr("Reason"));
  }

  api::RoundRulingOutcome outcome;
  if (db::round_task(tx.db, request.championship_id, request.round)) throw round_is_busy();
  for (const db::DrawnTable& table :
       db::drawn_tables(tx.db, request.championship_id, request.round)) {
    if (!table.phase || table.phase == Phase::Finished || table.phase == Phase::Annulled) continue;
    const Game& game = championships.games.game(tx, table.game);
    if (!would_change(table, game, ruling.kind)) continue;
    if (has_sat(game, caller.id)) {
      outcome.effects.push_back(
          tr("Table {}: you play there, so another arbiter must rule on it.", table.number));
      continue;
    }
    outcome.tables.push_back(table.number);
    outcome.effects.push_back(tr("Table {0}: {1}", table.number, effect));
  }
  if (outcome.effects.empty()) {
    throw Error(Cause::WrongState, tr("This round has no game that this would change."));
  }
  if (outcome.tables.empty()) throw Error(Cause::Forbidden, outcome.effects.front());
  if (!request.preview) {
    championships.rounds.tasks().begin(tx, {.championship = request.championship_id,
                                            .round = request.round,
                                            .kind = db::RoundTask::Kind::Rule,
                                            .actor = caller.id,
                                            .ruling = ruling});
  }
  return outcome;
}

}  // namespace sakkok::server
