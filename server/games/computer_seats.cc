#include "server/games/computer_seats.h"

#include <algorithm>
#include <limits>

#include "base/crypto/crypto.h"
#include "base/system/thread_priority.h"
#include "engine/game/recent_moves.h"

namespace sakkok::server {
namespace {

// Three people are waiting for it.
constexpr Millis kLongestThought{1500};
// The clocks of the seats that wait are running, so the one that thinks divides this by their
// number.
constexpr Millis kLongestWhileOthersWait{100};

int material_of_side(const Position& position, Army player) {
  int material = 0;
  for (const Army army : kArmies) {
    if (position.are_allied(player, army)) material += position.material(army);
  }
  return material;
}

bool is_ahead_of_all(const Game& game, Army player) {
  const Position& position = game.position();
  return std::ranges::all_of(kArmies, [&](Army other) {
    return !game.is_playing(other) || position.are_allied(player, other) ||
           material_of_side(position, player) > material_of_side(position, other);
  });
}

}  // namespace

// A game has one search at a time, so the number of games bounds the queue.
ComputerSeats::ComputerSeats() : pool_(1, std::numeric_limits<std::size_t>::max()) {
  pool_.submit(lower_thread_priority);
}

ComputerSeats::~ComputerSeats() { is_stopping_ = true; }

void ComputerSeats::think(const Game& game, Instant now, std::function<void(Move)> on_move) {
  using Clock = std::chrono::steady_clock;
  const Army player = game.player_to_move();
  const TimeControl& control = game.setup().time_control;
  Millis budget = kLongestThought;
  if (control.is_live()) {
    budget =
        std::min(budget, time_budget(game.position(), game.time_left(player, now), control.bonus));
  }
  SearchRequest request{.level = game.occupant(player).computer_level,
                        .seed = random_below(std::numeric_limits<std::uint32_t>::max()),
                        .earlier_positions = game.earlier_positions(),
                        .earlier_moves = recent_moves(game, game.move_count())};

  ++waiting_;
  pool_.submit([this, end = Clock::now() + budget, position = game.position(),
                request = std::move(request), on_move = std::move(on_move)]() mutable {
    --waiting_;
    const Clock::time_point began = Clock::now();
    request.should_stop = [&] {
      const Clock::time_point time = Clock::now();
      return is_stopping_ || time >= end ||
             (time - began) * waiting_.load() >= kLongestWhileOthersWait;
    };
    on_move(searcher_.search(position, request).move);
  });
}

std::optional<Event> computers_answer(const Game& game) {
  const auto is_computer = [&](Army player) { return game.occupant(player).is_computer(); };
  const bool people_want_draw =
      std::ranges::any_of(kArmies, [&](Army player) { return game.offers_draw(player); }) &&
      std::ranges::all_of(kArmies, [&](Army player) {
        return game.offers_draw(player) || is_computer(player) || !game.has_a_say(player);
      });
  for (const Army player : kArmies) {
    if (!is_computer(player) || !game.has_a_say(player)) continue;
    if (game.wants_to_resign(partner_of(player))) return Event::by(player, EventKind::Resign);
    if (people_want_draw && !game.offers_draw(player)) {
      return Event::by(
          player, is_ahead_of_all(game, player) ? EventKind::DeclineDraw : EventKind::OfferDraw);
    }
  }
  return std::nullopt;
}

}  // namespace sakkok::server
