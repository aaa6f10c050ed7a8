// Tables between the screen and a wooden board.
#include "base/error.h"
#include "base/translate.h"
#include "db/stores/game_list_store.h"
#include "server/games/live_game.h"
#include "server/games/live_games.h"

namespace sakkok::server {

void LiveGames::transcribe(Transaction& tx, GameId id, const std::vector<Event>& events,
                           AccountId arbiter) {
  LiveGame& live = edit(tx, id);
  for (const Event& event : events) {
    if (event.ruling) {
      Ruling ruling = *event.ruling;
      ruling.arbiter = arbiter;
      append_ruling(tx, live, ruling);
    } else {
      append(tx, live, event);
    }
  }
}

void LiveGames::move_table(Transaction& tx, GameId id, bool over_the_board, AccountId arbiter) {
  LiveGame& live = edit(tx, id);
  const Game& game = live.game;
  if (live.state.way.over_the_board == over_the_board) return;
  const bool was_forfeited =
      game.result() && game.result()->ending == Ending::Absence && game.move_count() == 0;
  if (game.is_over() && !was_forfeited)
    throw Error(Cause::WrongState, tr("The game of table {} is over.", live.facts.table));

  live.state.way = {.over_the_board = over_the_board};
  if (!over_the_board && !game.has_started()) {
    live.state.waiting_since = tx.now;
    // It is stored, as a restarted server counts the usual wait from the game's creation.
    if (game.setup().time_control.kind != ClockKind::Correspondence &&
        live.facts.settings.waiting_ms > Millis{})
      live.state.way.waits_until = tx.now + live.facts.settings.waiting_ms;
  }
  db::save_table_way(tx.db, id, live.state.way);
  live.state.summary = std::make_shared<const api::GameSummary>(db::game_summary(tx.db, id));

  if (was_forfeited) {
    impose(tx, id, {.kind = RulingKind::Annul, .arbiter = arbiter, .replay = true});
  } else if (game.has_started() && (game.phase() == Phase::Adjourned) != over_the_board) {
    impose(tx, id,
           {.kind = over_the_board ? RulingKind::Adjourn : RulingKind::Resume, .arbiter = arbiter});
  } else {
    notify(tx, live, api::NoticeKind::GameChanged, live.players());
    finish_change(tx, live);
  }
  if (!over_the_board) notify(tx, live, api::NoticeKind::GameStarted, live.players());
}

void LiveGames::wait_longer(Transaction& tx, GameId id, Millis more) {
  LiveGame& live = edit(tx, id);
  const std::optional<Instant> ends = live.waiting_ends();
  if (live.game.phase() != Phase::Waiting || !ends) {
    throw Error(Cause::WrongState,
                tr("Table {} is not waiting online for its players.", live.facts.table));
  }
  live.state.way = {.waits_until = *ends + more};
  db::save_table_way(tx.db, id, live.state.way);
  finish_change(tx, live);
}

void LiveGames::alert_if_deserted(Transaction& tx, LiveGame& live) {
  const std::optional<Instant> due = live.alert_time();
  if (!due || tx.now < *due) return;
  live.state.way.deserted = true;
  db::save_table_way(tx.db, live.facts.id, live.state.way);
  notify(tx, live, api::NoticeKind::TableDeserted, {});
}

}  // namespace sakkok::server
