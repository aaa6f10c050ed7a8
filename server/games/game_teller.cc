#include "server/games/game_teller.h"

#include <utility>

#include "proto/mapping/games.h"

namespace sakkok::server {
namespace {

// A shorter delay is refunded with the network's lag, of which every move is allowed more than
// this.
constexpr Millis kLongestUnrecordedDelay{100};

// Also notes that he has been told. None when there is no news.
std::optional<api::GameUpdate> take_news(const LiveGame& live, Watcher& watcher,
                                         const std::vector<Army>& present, Instant now) {
  const Game& game = live.game;
  api::TableRights rights = watcher.viewer.rights(game, live.facts.settings);
  api::GameUpdate update{.now_instant = now - rights.delay_ms,
                         .present = present,
                         .waiting_ends_instant = live.waiting_ends(),
                         .cut_off_time = live.state.cut_off};

  for (const int visible = visible_events(game, rights.delay_ms, now);
       watcher.last_event < visible;) {
    update.events.push_back(to_api(game.variant(), game.events()[watcher.last_event++]));
  }

  std::vector<db::StoredChatLine> chat = std::exchange(watcher.earlier_chat, {});
  if (!chat.empty()) watcher.last_chat = chat.back().line.number;
  for (const db::StoredChatLine& stored : live.state.untold_chat) {
    if (stored.line.number > watcher.last_chat) chat.push_back(stored);
  }
  update.chat = watcher.viewer.readable(game, chat);

  if (!watcher.rights) update.opening = to_api(game.setup());
  if (watcher.rights != rights) update.rights = watcher.rights = std::move(rights);
  if (watcher.summary != live.state.summary) {
    if (!watcher.summary || *watcher.summary != *live.state.summary) {
      update.summary = *live.state.summary;
    }
    watcher.summary = live.state.summary;
  }

  const bool is_table_as_before = watcher.present == present &&
                                  watcher.waiting_ends == update.waiting_ends_instant &&
                                  watcher.cut_off == update.cut_off_time;
  watcher.present = present;
  watcher.waiting_ends = update.waiting_ends_instant;
  watcher.cut_off = update.cut_off_time;
  if (is_table_as_before && update.events.empty() && update.chat.empty() && !update.rights &&
      !update.summary) {
    return std::nullopt;
  }
  return update;
}

// Sends each watcher what he has not been told.
void update_watchers(LiveGame& live, Instant now) {
  const std::vector<Army> here = live.present();
  // Most watchers get the same news, which is encoded once.
  std::optional<api::GameUpdate> previous;
  std::string bytes;
  for (const auto& watcher : live.state.watchers) {
    std::optional<api::GameUpdate> update = take_news(live, *watcher, here, now);
    if (!update) continue;
    if (update != previous) bytes = api::encode(*update);
    previous = std::move(update);
    watcher->stream.send_encoded(bytes);
  }
  live.state.untold_chat.clear();
}

}  // namespace

void GameTeller::tell(LiveGame& live) {
  const Instant now = writer_.now();
  // First, so that its job is in the queue before any answer to this news.
  check_delay(live, now);
  update_watchers(live, now);
  set_timers(live);
  wake_computer(live, now);
  if (live.game.is_over()) return turn_board_.remove(live.facts.id);
  turn_board_.post(live.facts.id, {live.mover(), live.game.clocks().deadline(), live.present()});
}

void GameTeller::check_delay(LiveGame& live, Instant now) {
  std::optional<Instant>& since = live.state.untold_since;
  if (!since) return;
  if (now - *since <= kLongestUnrecordedDelay || live.game.is_over()) return since.reset();
  writer_.post([this, id = live.facts.id,
                start = *since](Transaction& tx) { jobs_.on_told_late(tx, id, start); },
               Lane::Play);
}

void GameTeller::set_timers(LiveGame& live) {
  for (std::optional<Timer>* timer : {&live.timer, &live.cut_off_timer}) {
    if (const auto old = std::exchange(*timer, std::nullopt)) writer_.cancel(*old);
  }
  // A game that was told late has a job on its way already.
  if (live.game.is_over() || live.state.way.over_the_board || live.state.untold_since) return;

  const Job on_time = [this, id = live.facts.id](Transaction& tx) { jobs_.on_time(tx, id); };
  if (const std::optional<Instant> next = live.next_timer())
    live.timer = writer_.at(*next, on_time);
  if (live.state.cut_off && !live.game.last_move())
    live.cut_off_timer = writer_.at(*live.state.cut_off, on_time);
}

void GameTeller::wake_computer(LiveGame& live, Instant now) {
  if (live.is_computer_thinking || !live.is_computer_to_move()) return;
  live.is_computer_thinking = true;
  computer_seats_.think(
      live.game, live.time(now),
      [this, id = live.facts.id, position = live.game.position()](Move move) {
        writer_.post([=, this](Transaction& tx) { jobs_.on_computer_move(tx, id, position, move); },
                     Lane::Play);
      });
}

}  // namespace sakkok::server
