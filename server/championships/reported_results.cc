#include "server/championships/reported_results.h"

#include "db/stores/act_store.h"
#include "db/stores/web_store.h"
#include "proto/mapping/games.h"

namespace sakkok::server {

std::vector<api::SeatResult> checked_results(const Game& game, const PerArmy<SeatResult>& results) {
  Game trial(game.setup());
  trial.append(Event::of(Ruling{.kind = RulingKind::SetResult, .results = results}), {});
  return to_api(trial.result().value().seats);
}

void note_confirmation(Transaction& tx, LiveGames& games, GameId game, AccountId confirmer) {
  const std::optional<api::ReportedResult> report = db::reported_result(tx.db, game);
  if (!report || report->results != to_api(games.game(tx, game).result().value().seats)) return;
  db::record_act(
      tx.db, tx.wall_now, confirmer,
      {.what = act::ResultConfirmed{db::column_of(report->results, &api::SeatResult::place)},
       .championship = games.facts(tx, game).championship,
       .game = game,
       .subject = report->reporter.account_id});
}

}  // namespace sakkok::server
