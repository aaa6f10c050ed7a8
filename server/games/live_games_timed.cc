// The changes that nobody asks for: the GameTeller's jobs.
#include "server/games/live_games.h"

namespace sakkok::server {

void LiveGames::on_time(Transaction& tx, GameId id) {
  LiveGame& live = edit(tx, id);
  const bool is_cut_off = live.state.cut_off && tx.wall_now >= *live.state.cut_off;
  if (is_cut_off && !live.game.is_over() && !live.game.last_move())
    append(tx, live, {.kind = EventKind::CutOff});
  finish_change(tx, live);
  alert_if_deserted(tx, live);
}

// The clock stops when it started, and starts again when its player was told. Every release's
// client can fold these two events.
void LiveGames::give_back_delay(Transaction& tx, GameId id, Instant since) {
  LiveGame& live = edit(tx, id);
  if (live.state.untold_since != since) return;
  const bool is_running = live.game.phase() == Phase::Running;
  if (is_running) append(tx, live, {.kind = EventKind::AwaitPlayers});
  live.state.untold_since.reset();
  if (is_running) append(tx, live, {.kind = EventKind::CountDown});
  finish_change(tx, live);
}

void LiveGames::play_for_computer(Transaction& tx, GameId id, const Position& position, Move move) {
  LiveGame& live = edit(tx, id);
  live.is_computer_thinking = false;
  // A ruling or a flag may have come meanwhile.
  if (live.is_computer_to_move() && live.game.position() == position &&
      !live.game.clocks().is_too_late(live.time(tx.now), {})) {
    append(tx, live, Event::of(move));
  }
  finish_change(tx, live);
}

}  // namespace sakkok::server
