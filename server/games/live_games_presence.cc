// Who comes to a game's table, speaks there, and leaves.
#include <algorithm>
#include <utility>

#include "db/stores/game_list_store.h"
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
                          {.person = {account},
                           .connected = connected,
                           .changed_time = tx.wall_now,
                           .move_count = game.move_count()});
}

}  // namespace

void LiveGames::say(Transaction& tx, GameId id, const db::StoredChatLine& line) {
  LiveGame& live = edit(tx, id);
  live.check_appointments_again(tx.db);
  live.state.untold_chat.push_back(line);
  if (live.game.setup().time_control.kind != ClockKind::Correspondence) return;
  // Only those who may read it learn that something was said.
  std::vector<AccountId> readers = live.players();
  std::erase_if(readers, [&](AccountId player) {
    return player == line.line.author.account_id ||
           Viewer(tx.db, {.id = player}, live.facts).readable(live.game, {line}).empty();
  });
  tell_players(tx, live, std::move(readers));
}

void LiveGames::watch(Transaction& tx, const Caller& caller, const api::WatchGameRequest& request,
                      const Stream<api::GameUpdate>& stream) {
  const GameId id = request.game_id;
  LiveGame& live = edit(tx, id);
  if (request.after_event < 0 || request.after_event > live.game.last_event()) {
    throw Error(Cause::Stale, tr("The server has no event {} of this game. Open the game again.",
                                 request.after_event));
  }
  note_presence(tx, live, caller.id, true);
  if (!live.game.has_started() && live.game.seat_of(caller.id) &&
      std::ranges::count(live.state.have_come, caller.id) == 0) {
    live.state.have_come.push_back(caller.id);
  }
  // Read anew, as a name may have changed.
  live.state.summary = std::make_shared<const api::GameSummary>(db::game_summary(tx.db, id));
  live.state.watchers.push_back(std::make_shared<Watcher>(
      Watcher{.viewer = Viewer(tx.db, caller, live.facts),
              .stream = stream,
              .last_event = request.after_event,
              .last_chat = request.after_chat,
              .earlier_chat = db::chat_lines(tx.db, id, request.after_chat)}));
  finish_change(tx, live);

  tx.after_commit([this, id, stream] {
    stream.on_end([this, &writer = context_.writer, id, stream] {
      writer.post([this, id, stream](Transaction& later) { drop_watcher(later, id, stream); },
                  Lane::Play);
    });
  });
}

void LiveGames::drop_watcher(Transaction& tx, GameId id, const Stream<api::GameUpdate>& stream) {
  if (!games_.contains(id)) return;
  LiveGame& live = edit(tx, id);
  auto& watchers = live.state.watchers;
  const auto found = std::ranges::find(watchers, stream, &Watcher::stream);
  if (found == watchers.end()) return;
  const AccountId account = (*found)->viewer.account();
  watchers.erase(found);
  note_presence(tx, live, account, false);
}

// After a sleep a dead connection still looks alive, and a live one has a wrong idea of the time.
// So everybody must come again.
void LiveGames::recover_from_interruption(Transaction& tx) {
  for (const auto& [id, known] : std::unordered_map(games_)) {
    if (known->game.is_over()) continue;
    LiveGame& live = edit(tx, id);
    tx.after_commit([gone = std::exchange(live.state.watchers, {})] {
      for (const auto& watcher : gone) {
        watcher->stream.finish(Error(Cause::Unavailable, tr("The server was away for a while.")));
      }
    });
    db::add_disconnections(tx.db, id, tx.wall_now, live.game.move_count());
    if (live.game.has_started()) await_players(tx, live);
    finish_change(tx, live);
  }
}

}  // namespace sakkok::server
