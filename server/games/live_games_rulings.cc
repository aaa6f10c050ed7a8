// What arbiters do to a game, and the players' calls for them.
#include "db/stores/act_store.h"
#include "db/stores/mail_store.h"
#include "proto/mapping/games.h"
#include "server/games/live_games.h"
#include "server/games/rulings.h"
#include "server/rpc/fields.h"

namespace sakkok::server {
namespace {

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

int LiveGames::append_ruling(Transaction& tx, LiveGame& live, const Ruling& ruling) {
  const int number = append(tx, live, Event::of(ruling));
  db::record_act(tx.db, tx.wall_now, ruling.arbiter, act_of(live, ruling, number));
  return number;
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

}  // namespace sakkok::server
