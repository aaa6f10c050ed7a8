#include "client/core/computer/computer_seat.h"

#include <algorithm>

#include "engine/game/recent_moves.h"

namespace sakkok::client {
namespace {

constexpr Millis kPauseAfterRefusal{500};

}  // namespace

ComputerSeat::ComputerSeat(Connection& connection, GameId id, ThinkingPool& pool,
                           const ComputerOptions& options, RemoteGame::OnDone on_done)
    : pool_(pool),
      options_(options),
      on_done_(std::move(on_done)),
      game_(
          connection, id, [this](const TableState& state) { on_change(state); }, on_done_) {}

void ComputerSeat::on_change(const TableState& state) {
  const Game& game = state.game();
  if (game.is_over()) on_done_(std::nullopt);

  // A pair resigns together, and the computer does not hold its partner back.
  const bool partner_resigns = std::ranges::any_of(state.rights().armies, [&](Army mine) {
    return has_partners(game.variant()) && !game.is_over() &&
           game.wants_to_resign(partner_of(mine)) && !game.wants_to_resign(mine);
  });
  if (partner_resigns && !is_resigning_) game_.act(api::TableAction::Resign, [](const auto&) {});
  is_resigning_ = partner_resigns;

  std::optional<Turn> turn;
  if (state.is_my_turn()) turn = Turn(game.move_count(), game.takebacks());
  if (turn == answering_) return;
  answering_ = turn;
  thought_.cancel();
  delay_.cancel();
  if (turn) think(state);
}

void ComputerSeat::think(const TableState& state) {
  const Game& game = state.game();
  const TimeControl& control = game.setup().time_control;
  Millis budget = options_.longest_thought;
  if (control.is_live()) {
    const Millis left = game.time_left(game.player_to_move(), state.now());
    budget = std::min(budget, time_budget(game.position(), left, control.bonus));
  }
  const LocalMoment began = std::chrono::steady_clock::now();
  const LocalMoment earliest = began + std::min(options_.pace, budget);
  thought_ = pool_.think(
      game.position(),
      {.level = options_.level,
       .seed = options_.seed ^ (static_cast<std::uint64_t>(raw(game_.id())) << 32U) ^
               static_cast<std::uint64_t>(game.last_event()),
       .earlier_positions = game.earlier_positions(),
       .earlier_moves = recent_moves(game, game.move_count())},
      began + budget, [this, earliest](Move move) {
        const auto wait = std::chrono::ceil<Millis>(earliest - std::chrono::steady_clock::now());
        if (wait <= Millis{}) return play(move);
        delay_ = after(wait, [this, move] { play(move); });
      });
}

void ComputerSeat::play(Move move) {
  game_.play(move, [this, turn = answering_](const std::optional<Error>& error) {
    if (error && turn == answering_) on_refusal(*error);
  });
}

// Most refusals mean that an update is on its way, or that the server is away or busy.
void ComputerSeat::on_refusal(const Error& error) {
  if (error.cause() == Cause::NotLoggedIn) return on_done_(error);
  delay_ = after(kPauseAfterRefusal, [this] {
    if (const std::optional<TableState> state = game_.state()) think(*state);
  });
}

}  // namespace sakkok::client
