#include <algorithm>

#include "db/stores/account_store.h"
#include "db/stores/game_list_store.h"
#include "db/stores/player_store.h"
#include "engine/rules/names.h"
#include "engine/rules/notation.h"
#include "proto/mapping/games.h"
#include "server/games/friendly_games.h"
#include "server/games/game_calls.h"
#include "server/games/rulings.h"
#include "server/games/viewer.h"
#include "server/rpc/fields.h"
#include "server/rpc/request_limits.h"

namespace sakkok::server {
namespace {

Army require_seat(const Game& game, const Caller& caller) {
  const std::optional<Army> seat = game.seat_of(caller.id);
  if (!seat) throw Error(Cause::Forbidden, tr("You do not play in this game."));
  return *seat;
}

api::GameSummary create_friendly_game(LiveGames& games, const Caller& caller, Transaction& tx,
                                      const api::CreateFriendlyGameRequest& request) {
  const PerArmy<Occupant> seats = from_api(request.players);
  for (const Occupant& occupant : seats) require_can_sit(tx.db, occupant);
  if (std::ranges::count(seats, caller.id, &Occupant::account) == 0) {
    throw Error(Cause::BadInput, tr("You must have a seat in a friendly game that you set up."));
  }
  require_room_for_friendly_game(tx.db, caller.id);
  return db::game_summary(tx.db,
                          start_friendly_game(games, tx, caller.id, request.settings, seats));
}

api::EventReceipt play_move(LiveGames& games, const Caller& caller, Transaction& tx,
                            const api::PlayMoveRequest& request) {
  const Game& game = games.game(tx, request.game_id);
  const Army seat = require_seat(game, caller);
  if (game.exit_of(seat) == Exit::Flagged) {
    throw Error(Cause::WrongState, tr("The move came too late: the time has run out."));
  }
  game.require_moves_accepted();
  if (request.move_count != game.move_count() || request.takebacks != game.takebacks()) {
    throw Error(Cause::Stale, tr("The position has changed since the move was chosen."));
  }
  if (seat != game.player_to_move()) {
    throw Error(Cause::WrongState,
                tr("It is not your turn: {} is to move.", army_name(game.position().to_move())));
  }
  const Millis elapsed = game.clocks().elapsed(tx.now);
  const Millis thought = std::clamp(request.think_ms.value_or(elapsed), Millis{}, elapsed);
  const Millis lag = game.setup().time_control.is_live() ? elapsed - thought : Millis{};
  return {games.act(tx, request.game_id, Event::of(parse_move(game.variant(), request.move), lag))};
}

Event event_of_action(const api::ActAtTableRequest& request, Army seat) {
  using enum api::TableAction;
  switch (request.action) {
    case OfferDraw: return Event::by(seat, EventKind::OfferDraw);
    case DeclineDraw: return Event::by(seat, EventKind::DeclineDraw);
    case Resign: return Event::by(seat, EventKind::Resign);
    case PlayOn: return Event::by(seat, EventKind::PlayOn);
    case HandOver: return Event::by(seat, EventKind::HandOver);
    case EndLeave: return Event::by(seat, EventKind::TakeLeave);
    case TakeLeave:
      if (request.leave_days < 1) throw Error(Cause::BadInput, tr("Leave is at least one day."));
      return {.kind = EventKind::TakeLeave,
              .player = seat,
              .duration = std::chrono::days(request.leave_days)};
    default: throw Error(Cause::BadInput, tr("The request names no action."));
  }
}

// Offers can be withdrawn and made again, which would pester the table and swell the game for ever.
void require_not_pestering(const Game& game, Army seat) {
  int actions = 0;
  for (auto event = game.events().rbegin(); event != game.events().rend(); ++event) {
    if (event->kind == EventKind::Move) break;
    if (names_player(event->kind) && event->player == seat) ++actions;
  }
  if (actions >= limits::kActionsBetweenMoves) {
    throw Error(Cause::TooMuch, tr("You have made too many offers. Wait for the next move."));
  }
}

api::EventReceipt call_off(LiveGames& games, const Caller& caller, Transaction& tx, GameId id) {
  const Game& game = games.game(tx, id);
  const Army seat = require_seat(game, caller);
  const bool has_moved = std::ranges::any_of(game.moves(), [&](const PlayedMove& played) {
    return played.player == seat && !played.forced;
  });
  if (games.facts(tx, id).championship != ChampionshipId{} || has_moved || game.is_over() ||
      !game.is_playing(seat)) {
    throw Error(Cause::WrongState,
                tr("You can call off only a friendly game, and only before your first move."));
  }
  return {games.impose(tx, id, {.kind = RulingKind::Annul, .arbiter = caller.id}).event_number};
}

api::EventReceipt act_at_table(LiveGames& games, const Caller& caller, Transaction& tx,
                               const api::ActAtTableRequest& request) {
  if (request.action == api::TableAction::CallOff) {
    return call_off(games, caller, tx, request.game_id);
  }
  const Game& game = games.game(tx, request.game_id);
  const Army seat = require_seat(game, caller);
  const Event event = event_of_action(request, seat);
  const bool is_final = event.kind == EventKind::HandOver ||
                        (event.kind == EventKind::Resign && !has_partners(game.variant()));
  if (!is_final) require_not_pestering(game, seat);
  return {games.act(tx, request.game_id, event)};
}

api::ChatLine send_chat(LiveGames& games, const Caller& caller, Transaction& tx,
                        const api::SendChatRequest& request) {
  const Game& game = games.game(tx, request.game_id);
  const db::GameFacts& facts = games.facts(tx, request.game_id);
  const api::TableRights rights = Viewer(tx.db, caller, facts).rights(game, facts.settings);
  if (std::ranges::count(rights.may_write, request.channel) == 0) {
    throw Error(Cause::Forbidden, tr("You cannot write in this chat channel."));
  }
  if (db::count_chat_lines(tx.db, facts.id, caller.id) >= limits::kChatLines) {
    throw Error(Cause::TooMuch,
                tr("One person can write {} chat lines in a game.", limits::kChatLines));
  }
  // The spectators' channel must not tell how far the game really is.
  const bool hides_progress = request.channel == api::ChatChannel::Spectators &&
                              facts.settings.spectator_delay_ms > Millis{};
  db::StoredChatLine stored{{.channel = request.channel,
                             .author = db::person_of(db::account(tx.db, caller.id)),
                             .text = required_line(request.text, tr("Message"), limits::kChatLine),
                             .sent_time = tx.wall_now,
                             .move_count = hides_progress ? 0 : game.move_count()}};
  if (request.channel == api::ChatChannel::Partners) stored.seat = game.seat_of(caller.id);
  db::add_chat_line(tx.db, facts.id, stored);
  games.say(tx, facts.id, stored);
  return stored.line;
}

api::Done mark_chat_read(LiveGames& games, const Caller& caller, Transaction& tx,
                         const api::MarkChatReadRequest& request) {
  require_seat(games.game(tx, request.game_id), caller);
  db::mark_chat_read(tx.db, request.game_id, caller.id, request.last_line);
  return {};
}

api::RulingReceipt make_ruling(LiveGames& games, const Caller& caller, Transaction& tx,
                               const api::MakeRulingRequest& request) {
  return games.rule(tx, caller, request.game_id, request.ruling, request.seen_event);
}

}  // namespace

void add_playing_calls(Router& router, LiveGames& games) {
  const auto with_games = [&](auto handler) { return std::bind_front(handler, std::ref(games)); };
  router.write<api::rpc::CreateFriendlyGame>(Access::Member, with_games(create_friendly_game));
  router.write<api::rpc::PlayMove>(Access::Member, with_games(play_move), Lane::Play,
                                   Repeat::IsRefused);
  router.write<api::rpc::ActAtTable>(Access::Member, with_games(act_at_table), Lane::Play);
  router.write<api::rpc::SendChat>(Access::Member, with_games(send_chat), Lane::Play);
  router.write<api::rpc::MarkChatRead>(Access::Member, with_games(mark_chat_read));
  router.write<api::rpc::MakeRuling>(Access::Arbiter, with_games(make_ruling), Lane::Play);
  router.stream<api::rpc::WatchGame>(
      Access::Member,
      [&games](const Caller& caller, Transaction& tx, const api::WatchGameRequest& request,
               const Stream<api::GameUpdate>& stream) { games.watch(tx, caller, request, stream); },
      Lane::Play);
}

}  // namespace sakkok::server
