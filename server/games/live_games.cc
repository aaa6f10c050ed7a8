// How a game changes, inside the writer's transaction.
#include "server/games/live_games.h"

#include <algorithm>

#include "db/stores/act_store.h"
#include "db/stores/game_list_store.h"
#include "engine/game/event_text.h"
#include "proto/mapping/games.h"
#include "server/games/game_calls.h"
#include "server/runtime/log.h"

namespace sakkok::server {
namespace {

// A rollback is rare, so it may take the slow way.
Game with_first_events(const Game& game, int count) {
  Game earlier(game.setup());
  for (const Event& event : game.events().first(count)) earlier.apply(event);
  return earlier;
}

}  // namespace

void check_playable(const api::GameSettings& settings) {
  [[maybe_unused]] const Game playable(
      {start_position_of(settings), from_api(settings.time_control)});
}

LiveGames::LiveGames(const Context& context)
    : context_(context),
      teller_(context.writer,
              {.on_time = std::bind_front(&LiveGames::on_time, this),
               .on_told_late = std::bind_front(&LiveGames::give_back_delay, this),
               .on_computer_move = std::bind_front(&LiveGames::play_for_computer, this)}) {
  context_.writer.run([this](Transaction& tx) { load(tx); });
  context_.writer.after_each_interruption(
      [this](Transaction& tx) { recover_from_interruption(tx); });
  add_playing_calls(context_.router, *this);
  add_reading_calls(context_.router, turn_board());
}

void LiveGames::load(Transaction& tx) {
  for (const GameId id : db::unfinished_games(tx.db)) {
    const db::StoredGame stored = db::stored_game(tx.db, id);
    try {
      remember(tx, stored);
    } catch (const db::Outage&) {
      throw;
    } catch (const Error& damage) {
      // The club's other games go on, and `audit verify` names this one.
      log_error("game not loaded", {{"game", raw(id)}, {"cause", damage.what()}});
    }
  }
  recover_from_interruption(tx);
}

void LiveGames::on_result(ResultListener listener) {
  context_.writer.run(
      [&](Transaction& tx) { tx.after_commit([&] { result_listeners_.push_back(listener); }); });
}

GameId LiveGames::create(Transaction& tx, const NewGame& game) {
  const GameSetup setup{.start = start_position_of(game.settings),
                        .time_control = from_api(game.settings.time_control),
                        .seats = game.seats,
                        .partner_covers_absence = game.partner_covers_absence,
                        .refunds_lag = true};
  [[maybe_unused]] const Game playable(setup);
  db::GameFacts facts{.championship = game.championship,
                      .round = game.round,
                      .table = game.table,
                      .settings = game.settings,
                      .setup = setup_text(setup),
                      .creator = game.creator,
                      .created_time = tx.wall_now,
                      .created = tx.now,
                      .cut_off = game.cut_off,
                      .way = {.over_the_board = game.over_the_board}};
  facts.id = db::create_game(tx.db, facts, game.seats);
  LiveGame& live = *remember(tx, {facts});
  if (!game.over_the_board) notify(tx, live, api::NoticeKind::GameStarted, live.players());
  finish_change(tx, live);
  return facts.id;
}

const Game& LiveGames::game(Transaction& tx, GameId id) { return open(tx, id)->game; }

const db::GameFacts& LiveGames::facts(Transaction& tx, GameId id) { return open(tx, id)->facts; }

int LiveGames::act(Transaction& tx, GameId id, const Event& event) {
  LiveGame& live = edit(tx, id);
  const int number = append(tx, live, event);
  finish_change(tx, live);
  return number;
}

LiveGames::Live LiveGames::open(Transaction& tx, GameId id) {
  const auto found = games_.find(id);
  return found != games_.end() ? found->second : remember(tx, db::stored_game(tx.db, id));
}

LiveGames::Live LiveGames::remember(Transaction& tx, const db::StoredGame& stored) {
  Live live = std::make_shared<LiveGame>(LiveGame{stored.facts, db::fold(stored)});
  live->state = {
      .chain_head = db::chain_head(stored),
      .outcome = db::GameOutcome::of(live->game),
      .mover = live->mover(),
      .cut_off = stored.facts.cut_off,
      .way = stored.facts.way,
      .waiting_since = stored.events.empty() ? stored.facts.created : stored.events.back().at};
  if (!live->game.has_started() && !stored.facts.way.over_the_board) {
    for (const api::PresenceChange& change : db::presence_changes(tx.db, stored.facts.id)) {
      live->state.have_come.push_back(change.person.account_id);
    }
  }
  games_[stored.facts.id] = live;
  tx.on_rollback([this, id = stored.facts.id] { games_.erase(id); });
  tell_after_commit(tx, live);
  return live;
}

LiveGame& LiveGames::edit(Transaction& tx, GameId id) {
  const Live live = open(tx, id);
  tx.on_rollback([live, state = live->state, events = live->game.last_event()] {
    live->state = state;
    if (live->game.last_event() != events) live->game = with_first_events(live->game, events);
  });
  tell_after_commit(tx, live);
  return *live;
}

void LiveGames::tell_after_commit(Transaction& tx, const Live& live) {
  tx.after_commit([this, live] {
    teller_.tell(*live);
    if (live->game.is_over() && live->state.watchers.empty()) games_.erase(live->facts.id);
  });
}

int LiveGames::append(Transaction& tx, LiveGame& live, const Event& event) {
  Game& game = live.game;
  const auto turn = [&] { return std::pair(game.clocks().running(), game.move_count()); };
  const auto turn_before = turn();
  const Event& stamped = game.append(event, live.time(tx.now));
  // A countdown is warning enough.
  if (game.clocks().running() && turn() != turn_before && event.kind != EventKind::CountDown &&
      game.setup().time_control.is_live()) {
    live.state.untold_since = stamped.at;
  }
  db::StoredEvent stored{.number = stamped.number,
                         .at = stamped.at,
                         .time = tx.wall_now,
                         .text = event_text(game.variant(), stamped)};
  live.state.chain_head = stored.hash = db::event_hash(live.state.chain_head, stored);
  db::add_event(tx.db, live.facts.id, stored);
  return stored.number;
}

// The wait for the players begins anew. Only a clock that hurries them needs to stop for it.
void LiveGames::await_players(Transaction& tx, LiveGame& live) {
  live.state.waiting_since = tx.now;
  const Game& game = live.game;
  if (game.phase() == Phase::Running && game.setup().time_control.is_live()) {
    append(tx, live, {.kind = EventKind::AwaitPlayers});
  }
}

// Every change ends here.
void LiveGames::finish_change(Transaction& tx, LiveGame& live) {
  while (const std::optional<Event> due = live.due_event(live.time(tx.now))) append(tx, live, *due);
  // An arbiter who has been dismissed becomes a spectator, with the spectators' delay.
  if (live.facts.settings.spectator_delay_ms > Millis{}) live.check_appointments_again(tx.db);

  if (!live.game.setup().time_control.is_live()) tell_change_of_turn(tx, live);
  store_outcome(tx, live);
}

void LiveGames::store_outcome(Transaction& tx, LiveGame& live) {
  const db::GameOutcome before = live.state.outcome;
  const db::GameOutcome outcome = db::GameOutcome::of(live.game);
  if (outcome == before) return;
  live.state.outcome = outcome;

  const GameId id = live.facts.id;
  const bool has_new_result = outcome.results != before.results || outcome.phase == Phase::Annulled;
  db::save_phase(tx.db, id, outcome.phase, tx.wall_now);
  if (has_new_result || outcome.occupants != before.occupants) db::save_seats(tx.db, id, outcome);
  if (outcome.corrected_by_player != before.corrected_by_player)
    db::save_corrected_by_player(tx.db, id, outcome.corrected_by_player);
  // The arbiters' screens take their alert down.
  if (live.state.way.deserted && before.phase == Phase::Waiting)
    notify(tx, live, api::NoticeKind::GameChanged, {});
  if (!has_new_result && live.state.watchers.empty()) return;
  const auto summary = std::make_shared<const api::GameSummary>(db::game_summary(tx.db, id));
  live.state.summary = summary;
  if (!has_new_result) return;

  db::record_act(tx.db, tx.wall_now, {},
                 {.what = act::ResultSealed{live.game.last_event(), live.state.chain_head},
                  .championship = live.facts.championship,
                  .game = id});
  notify(tx, live, api::NoticeKind::GameChanged, live.players());
  for (const ResultListener& listener : result_listeners_)
    listener(tx, {*summary, before.results.has_value()});
}

}  // namespace sakkok::server
