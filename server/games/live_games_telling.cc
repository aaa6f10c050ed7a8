// Who is watching, and what follows a commit: updates, timers and the computer's moves.
#include <algorithm>
#include <utility>

#include "base/system/machine.h"
#include "db/stores/game_list_store.h"
#include "server/games/live_game.h"
#include "server/games/live_games.h"

namespace sakkok::server {
namespace {

// A correspondence player comes and goes all the time, and it proves nothing.
void note_presence(Transaction& tx, const LiveGame& live, AccountId account, bool connected) {
  const Game& game = live.game;
  if (!game.seat_of(account) || game.is_over() || live.is_watching(account) ||
      game.setup().time_control.kind == ClockKind::Correspondence) {
    return;
  }
  db::add_presence_change(tx.db, live.facts.id,
                          {{account}, connected, tx.wall_now, game.move_count()});
}

bool is_computer_to_move(const Game& game) {
  return game.phase() == Phase::Running && game.occupant(game.player_to_move()).is_computer();
}

}  // namespace

void LiveGames::say(Transaction& tx, GameId id, const db::StoredChatLine& line) {
  const Live live = open(tx, id);
  live->check_appointments_again(tx.db);
  live->untold_chat.push_back(line);
  tx.on_rollback([live] { live->untold_chat.pop_back(); });
  tx.after_commit([this, live] { tell(live); });
}

void LiveGames::watch(Transaction& tx, const Caller& caller, const api::WatchGameRequest& request,
                      const Stream<api::GameUpdate>& stream) {
  const GameId id = request.game_id;
  const Live live = open(tx, id);
  if (request.after_event < 0 || request.after_event > live->game.last_event()) {
    throw Error(Cause::Stale, tr("The server has no event {} of this game. Open the game again.",
                                 request.after_event));
  }
  note_presence(tx, *live, caller.id, true);
  const bool is_new = live->game.seat_of(caller.id) && live->have_come.insert(caller.id).second;
  tx.on_rollback([live, stream, is_new, account = caller.id, summary = live->stored.summary] {
    std::erase_if(live->watchers, [&](const Watcher& watcher) { return watcher.stream == stream; });
    if (is_new) live->have_come.erase(account);
    live->stored.summary = summary;
  });
  // Read anew, as a name may have changed.
  live->stored.summary = std::make_shared<const api::GameSummary>(db::game_summary(tx.db, id));
  live->watchers.push_back({.viewer = Viewer(tx.db, caller, live->facts),
                            .stream = stream,
                            .last_event = request.after_event,
                            .last_chat = request.after_chat,
                            .earlier_chat = db::chat_lines(tx.db, id, request.after_chat)});
  finish_change(tx, live);

  tx.after_commit([this, id, stream] {
    stream.on_end([this, &writer = context_.writer, id, stream] {
      writer.post([this, id, stream](Transaction& later) { drop_watcher(later, id, stream); });
    });
  });
}

void LiveGames::drop_watcher(Transaction& tx, GameId id, const Stream<api::GameUpdate>& stream) {
  const auto game = games_.find(id);
  if (game == games_.end()) return;
  const Live live = game->second;
  const auto found = std::ranges::find(live->watchers, stream, &Watcher::stream);
  if (found == live->watchers.end()) return;

  const AccountId account = found->viewer.account();
  tx.on_rollback([live, watcher = *found] { live->watchers.push_back(watcher); });
  live->watchers.erase(found);
  note_presence(tx, *live, account, false);
  tx.after_commit([this, live] { tell(live); });
}

// After a sleep a dead connection still looks alive, and a live one has a wrong idea of the time.
// So everybody must come again.
void LiveGames::recover_from_interruption(Transaction& tx) {
  for (const auto& [id, live] : std::unordered_map(games_)) {
    if (live->game.is_over()) continue;
    const std::vector<Watcher> gone = std::exchange(live->watchers, {});
    tx.on_rollback([live = live, gone] { live->watchers = gone; });
    tx.after_commit([gone] {
      for (const Watcher& watcher : gone) {
        watcher.stream.finish(Error(Cause::Unavailable, tr("The server was away for a while.")));
      }
    });
    if (live->game.has_started()) await_players(tx, live);
    finish_change(tx, live);
  }
}

void LiveGames::tell(const Live& live) {
  const Game& game = live->game;
  const GameId id = live->facts.id;
  live->update_watchers(context_.writer.now());
  set_timers(*live);
  wake_computer(*live);

  const bool was_awake = !clocks_running_.empty();
  if (game.clocks().running() && game.setup().time_control.is_live()) {
    clocks_running_.insert(id);
  } else {
    clocks_running_.erase(id);
  }
  if (was_awake == clocks_running_.empty()) keep_awake(!was_awake);

  if (!game.is_over()) {
    return turn_board_.post(id, {live->mover(), game.clocks().deadline(), live->present()});
  }
  turn_board_.remove(id);
  if (live->watchers.empty()) games_.erase(id);
}

void LiveGames::set_timers(LiveGame& live) {
  Writer& writer = context_.writer;
  for (std::optional<Writer::Timer>* timer : {&live.timer, &live.cut_off_timer}) {
    if (const auto old = std::exchange(*timer, std::nullopt)) writer.cancel(*old);
  }
  if (live.game.is_over() || live.facts.over_the_board) return;

  const GameId id = live.facts.id;
  if (const std::optional<Instant> next = live.next_timer()) {
    live.timer = writer.at(*next, [this, id](Transaction& tx) { finish_change(tx, open(tx, id)); });
  }
  if (live.facts.cut_off && !live.game.last_move()) {
    live.cut_off_timer = writer.at(*live.facts.cut_off, [this, id](Transaction& tx) {
      const Live due = open(tx, id);
      const bool holds = due->facts.cut_off && tx.wall_now >= *due->facts.cut_off;
      if (holds && !due->game.is_over() && !due->game.last_move()) {
        append(tx, due, {.kind = EventKind::CutOff});
      }
      finish_change(tx, due);
    });
  }
}

void LiveGames::wake_computer(LiveGame& live) {
  if (live.is_computer_thinking || !is_computer_to_move(live.game)) return;
  live.is_computer_thinking = true;
  const auto play = [this, id = live.facts.id, position = live.game.position()](Transaction& tx,
                                                                                Move move) {
    const Live now = open(tx, id);
    now->is_computer_thinking = false;
    const Game& game = now->game;
    // A ruling or a flag may have come meanwhile.
    if (is_computer_to_move(game) && game.position() == position &&
        !game.clocks().is_too_late(tx.now, {})) {
      append(tx, now, Event::of(move));
    }
    finish_change(tx, now);
  };
  computer_seats_.think(live.game, context_.writer.now(), [this, play](Move move) {
    context_.writer.post([play, move](Transaction& tx) { play(tx, move); });
  });
}

}  // namespace sakkok::server
