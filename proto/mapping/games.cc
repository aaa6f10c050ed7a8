#include "proto/mapping/games.h"

#include "base/error.h"
#include "base/translate.h"
#include "engine/game/event_text.h"
#include "engine/rules/notation.h"
#include "proto/mapping/enum_twins.h"

namespace sakkok {
namespace {

Error missing(std::string_view field) {
  return {Cause::BadInput, tr("The field “{}” is missing, or has an unknown value.", field)};
}

template <typename Value>
Value required(const std::optional<Value>& value, std::string_view field) {
  if (!value) throw missing(field);
  return *value;
}

void require_four(std::size_t size) {
  if (size != kArmies.size()) {
    throw Error(Cause::BadInput,
                tr("A table has four seats, Red, White, Green and Dark, but {} were given.", size));
  }
}

}  // namespace

api::TimeControl to_api(const TimeControl& control) {
  return {value_giving<api::ClockKind, twins::clock>(control.kind).value(), control.base,
          control.bonus, control.leave_days};
}

TimeControl from_api(const api::TimeControl& control) {
  const TimeControl plain{required(twins::clock(control.kind), "kind"), control.base_ms,
                          control.bonus_ms, control.leave_days};
  check_time_control(plain);
  return plain;
}

api::Person to_api(const Occupant& occupant) {
  return {.account_id = occupant.account, .computer_level = occupant.computer_level};
}

Occupant from_api(const api::Person& person) {
  // A member may be a program too, but it makes its own moves.
  if (person.account_id != AccountId{}) return {.account = person.account_id};
  return {.computer_level = person.computer_level};
}

PerArmy<Occupant> from_api(const std::vector<api::Person>& players) {
  require_four(players.size());
  PerArmy<Occupant> seats;
  for (const Army seat : kArmies) seats[seat] = from_api(players[index_of(seat)]);
  return seats;
}

api::SeatResult to_api(const SeatResult& result) {
  return {result.place, result.kings_captured, result.absent};
}

std::vector<api::SeatResult> to_api(const PerArmy<SeatResult>& results) {
  std::vector<api::SeatResult> list;
  for (const SeatResult& result : results) list.push_back(to_api(result));
  return list;
}

PerArmy<SeatResult> from_api(const std::vector<api::SeatResult>& results) {
  require_four(results.size());
  PerArmy<SeatResult> seats;
  for (const Army seat : kArmies) {
    const api::SeatResult& result = results[index_of(seat)];
    seats[seat] = {result.absent ? 4 : result.place, result.kings_captured, result.absent};
  }
  return seats;
}

api::GameOpening to_api(const GameSetup& setup) {
  api::GameOpening opening{.rule_set = std::string(kRuleSet),
                           .start_position = setup.start.text(),
                           .time_control = to_api(setup.time_control),
                           .partner_covers_absence = setup.partner_covers_absence,
                           .refunds_lag = setup.refunds_lag};
  for (const Occupant& occupant : setup.seats) opening.players.push_back(to_api(occupant));
  return opening;
}

GameSetup from_api(const api::GameOpening& opening) {
  check_rule_set(opening.rule_set);
  return {.start = Position::parse(opening.start_position),
          .time_control = from_api(opening.time_control),
          .seats = from_api(opening.players),
          .partner_covers_absence = opening.partner_covers_absence,
          .refunds_lag = opening.refunds_lag};
}

api::RulingKind to_api(RulingKind kind) {
  return value_giving<api::RulingKind, twins::ruling>(kind).value();
}

RulingKind from_api(api::RulingKind kind) { return required(twins::ruling(kind), "kind"); }

api::GameRuling to_api(const Ruling& ruling) {
  api::GameRuling plain{.kind = to_api(ruling.kind),
                        .reason = ruling.reason,
                        .amount_ms = ruling.amount,
                        .moves_kept = ruling.moves_kept,
                        .substitute = to_api(ruling.substitute),
                        .replay = ruling.replay,
                        .arbiter_account_id = ruling.arbiter};
  if (names_player(ruling.kind)) plain.army = ruling.player;
  if (facts_of(ruling.kind).detail == RulingDetail::Results) plain.results = to_api(ruling.results);
  return plain;
}

Ruling from_api(const api::GameRuling& ruling) {
  const RulingKind kind = from_api(ruling.kind);
  Ruling plain{.kind = kind, .arbiter = ruling.arbiter_account_id, .reason = ruling.reason};
  if (names_player(kind)) plain.player = required(ruling.army, "army");
  switch (facts_of(kind).detail) {
    case RulingDetail::None: break;
    case RulingDetail::Amount: plain.amount = ruling.amount_ms; break;
    case RulingDetail::MovesKept: plain.moves_kept = ruling.moves_kept; break;
    case RulingDetail::Substitute: plain.substitute = from_api(ruling.substitute); break;
    case RulingDetail::Results: plain.results = from_api(ruling.results); break;
    case RulingDetail::Replay: plain.replay = ruling.replay; break;
  }
  return plain;
}

api::GameEvent to_api(Variant game, const Event& event) {
  api::GameEvent plain{.number = event.number,
                       .instant = event.at,
                       .kind = value_giving<api::EventKind, twins::event>(event.kind).value(),
                       .duration_ms = event.duration};
  if (names_player(event.kind)) plain.army = event.player;
  if (facts_of(event.kind).detail == EventDetail::Move) plain.move = move_text(game, event.move);
  if (event.ruling) plain.ruling = to_api(*event.ruling);
  for (const Army player : kArmies) {
    if (event.absent[player]) plain.absent.push_back(player);
  }
  return plain;
}

Event from_api(Variant game, const api::GameEvent& event) {
  Event plain{.kind = required(twins::event(event.kind), "kind"),
              .duration = event.duration_ms,
              .number = event.number,
              .at = event.instant};
  if (names_player(plain.kind)) plain.player = required(event.army, "army");
  switch (facts_of(plain.kind).detail) {
    case EventDetail::None:
    case EventDetail::Duration: break;
    case EventDetail::Absent:
      for (const Army player : event.absent) plain.absent[player] = true;
      break;
    case EventDetail::Move: plain.move = parse_move(game, event.move); break;
    case EventDetail::Ruling: plain.ruling = from_api(required(event.ruling, "ruling")); break;
  }
  return plain;
}

api::GameState to_api(Phase phase) {
  return value_giving<api::GameState, twins::phase>(phase).value();
}

Phase from_api(api::GameState state) { return required(twins::phase(state), "state"); }

Game from_api(const api::GameView& view) {
  Game game(from_api(view.opening));
  for (const api::GameEvent& event : view.events) game.apply(from_api(game.variant(), event));
  return game;
}

api::GameSnapshot snapshot_of(const Game& game, Instant now) {
  api::GameSnapshot snapshot{.state = to_api(game.phase()),
                             .position = game.position().text(),
                             .move_count = game.move_count(),
                             .takebacks = game.takebacks(),
                             .last_event = game.last_event()};
  if (!game.is_over()) snapshot.player_to_move = game.player_to_move();
  if (const auto& result = game.result()) snapshot.results = to_api(result->seats);
  for (const Army player : kArmies) {
    if (game.setup().time_control.kind == ClockKind::None || !game.is_playing(player)) continue;
    snapshot.clocks.push_back(
        {player, game.time_left(player, now), game.clocks().running() == player});
  }
  return snapshot;
}

Position start_position_of(const api::GameSettings& settings) {
  return start_position(settings.variant, settings.start_position);
}

}  // namespace sakkok
