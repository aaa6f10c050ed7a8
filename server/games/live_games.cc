// How a game changes, inside the writer's transaction.
#include "server/games/live_games.h"

#include <algorithm>

#include "db/stores/act_store.h"
#include "db/stores/championship_store.h"
#include "db/stores/game_list_store.h"
#include "db/stores/mail_store.h"
#include "engine/game/event_text.h"
#include "proto/mapping/games.h"
#include "server/games/game_calls.h"
#include "server/games/rulings.h"
#include "server/rpc/fields.h"
#include "server/runtime/log.h"

namespace sakkok::server {
namespace {

// A rollback is rare, so it may take the slow way.
Game with_first_events(const Game& game, int count) {
  Game earlier(game.setup());
  for (const Event& event : game.events().first(count)) earlier.apply(event);
  return earlier;
}

NewGame replay_of(const LiveGame& live, const Ruling& ruling, WallTime now) {
  const db::GameFacts& facts = live.facts;
  return {.settings = facts.settings,
          .seats = live.game.setup().seats,
          .championship = facts.championship,
          .round = facts.round,
          .table = facts.table,
          .partner_covers_absence = live.game.setup().partner_covers_absence,
          .over_the_board = live.state.way.over_the_board,
          .cut_off = live.state.cut_off > now ? live.state.cut_off : std::nullopt,
          .creator = ruling.arbiter};
}

// It is in a ruling log, and more than a break in play.
bool is_worth_a_mail(const LiveGame& live, const Ruling& ruling) {
  return live.facts.championship != ChampionshipId{} && !ruling.reason.empty() &&
         ruling.kind != RulingKind::Pause && ruling.kind != RulingKind::Resume;
}

db::Act act_of(const LiveGame& live, const Ruling& ruling, int event_number) {
  Ruling without_reason = ruling;
  without_reason.reason.clear();
  return {.what = act::RulingMade{event_number, without_reason},
          .championship = live.facts.championship,
          .game = live.facts.id,
          .subject = names_player(ruling.kind) ? live.state.outcome.occupants[ruling.player].account
                                               : AccountId{},
          .reason = ruling.reason};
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

api::RulingReceipt LiveGames::rule(Transaction& tx, const Caller& caller, GameId id,
                                   const api::GameRuling& ruling, std::optional<int> seen_event) {
  const LiveGame& live = *open(tx, id);
  Ruling checked = from_api(ruling);
  db::GameFacts facts = live.facts;
  facts.way = live.state.way;
  require_may_rule(tx.db, caller, facts, live.game, checked.kind);
  checked.arbiter = caller.id;
  checked.reason = required_text(ruling.reason, tr("Reason"));
  if (seen_event) require_not_moved_on(live.game, checked.kind, *seen_event);
  return impose(tx, id, checked);
}

api::RulingReceipt LiveGames::impose(Transaction& tx, GameId id, const Ruling& ruling) {
  LiveGame& live = edit(tx, id);
  require_players_free(tx.db, live.facts, live.game, ruling);
  std::vector<AccountId> concerned = live.players();
  const bool was_over = live.game.is_over();

  if (live.state.way.over_the_board && live.game.has_started() &&
      (ruling.kind == RulingKind::Resume || (ruling.kind == RulingKind::TakeBack && was_over))) {
    throw Error(
        Cause::WrongState,
        tr("This table is on a wooden board. Correct its result, or move it online first."));
  }
  api::RulingReceipt receipt{append_ruling(tx, live, ruling)};
  if (is_worth_a_mail(live, ruling))
    db::queue_ruling_mails(tx.db, tx.wall_now, live.facts.championship, concerned);
  if (ruling.kind == RulingKind::Resume || (was_over && !live.game.is_over())) {
    await_players(tx, live);
  }
  if (ruling.replay) {
    db::save_phase(tx.db, id, Phase::Annulled, tx.wall_now);  // which frees the table
    receipt.replay_game_id = create(tx, replay_of(live, ruling, tx.wall_now));
  }
  if (ruling.substitute.account != AccountId{} && !live.state.way.over_the_board) {
    notify(tx, live, api::NoticeKind::GameStarted, {ruling.substitute.account});
  }
  notify(tx, live, api::NoticeKind::GameChanged, std::move(concerned));
  finish_change(tx, live);
  return receipt;
}

void LiveGames::call_arbiter(Transaction& tx, GameId id, Army caller) {
  const Game& called = game(tx, id);
  if (!called.has_started() || called.is_over() || called.is_arbiter_called()) return;
  act(tx, id, Event::by(caller, EventKind::CallArbiter));
}

void LiveGames::end_call(Transaction& tx, GameId id) {
  LiveGame& live = edit(tx, id);
  if (!live.game.is_arbiter_called()) return;
  append(tx, live, {.kind = EventKind::EndCall});
  await_players(tx, live);
  finish_change(tx, live);
}

void LiveGames::set_cut_off(Transaction& tx, GameId id, std::optional<WallTime> time) {
  LiveGame& live = edit(tx, id);
  if (live.game.is_over() || live.game.last_move()) return;
  live.state.cut_off = time;
  db::save_cut_off(tx.db, id, time);
  finish_change(tx, live);
}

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

int LiveGames::append_ruling(Transaction& tx, LiveGame& live, const Ruling& ruling) {
  const int number = append(tx, live, Event::of(ruling));
  db::record_act(tx.db, tx.wall_now, ruling.arbiter, act_of(live, ruling, number));
  return number;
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

// Nobody need sit at such a table, so the lists of both players must hear of it.
void LiveGames::tell_change_of_turn(Transaction& tx, LiveGame& live) {
  const AccountId mover = live.mover();
  const AccountId before = std::exchange(live.state.mover, mover);
  if (mover == before) return;
  std::vector<AccountId> others{before};
  if (live.facts.settings.time_control.kind != api::ClockKind::Correspondence) {
    others.push_back(mover);
  } else if (mover != AccountId{}) {
    notify(tx, live, api::NoticeKind::YourMove, {mover});
    db::queue_turn_mails(tx.db, tx.wall_now, live.facts.id, mover);
  }
  tell_players(tx, live, std::move(others));
}

void LiveGames::tell_players(Transaction& tx, const LiveGame& live,
                             std::vector<AccountId> players) {
  std::erase(players, AccountId{});
  if (players.empty()) return;
  context_.notices.post(tx,
                        {.kind = api::NoticeKind::GameChanged,
                         .championship_id = live.facts.championship,
                         .game_id = live.facts.id},
                        std::move(players));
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

void LiveGames::notify(Transaction& tx, const LiveGame& live, api::NoticeKind kind,
                       std::vector<AccountId> recipients) {
  const ChampionshipId championship = live.facts.championship;
  const bool is_for_arbiters =
      kind == api::NoticeKind::GameChanged || kind == api::NoticeKind::TableDeserted;
  if (is_for_arbiters && championship != ChampionshipId{}) {
    for (const api::Arbiter& arbiter : db::arbiters(tx.db, championship)) {
      recipients.push_back(arbiter.person.account_id);
    }
  }
  if (recipients.empty()) return;
  context_.notices.post(tx,
                        {.kind = kind, .championship_id = championship, .game_id = live.facts.id},
                        std::move(recipients));
}

}  // namespace sakkok::server
