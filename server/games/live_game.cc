#include "server/games/live_game.h"

#include <algorithm>

#include "server/games/computer_seats.h"

namespace sakkok::server {
namespace {

constexpr std::chrono::seconds kCountdown{5};
// Time to reconnect, for a game that sets less or none.
constexpr Millis kShortestWaitAfterPause = std::chrono::seconds(30);

bool is_deserted(const LiveGame& live) {
  const GameSetup& setup = live.game.setup();
  const auto has_come = [&](Army seat) {
    const Occupant& occupant = live.game.occupant(seat);
    return occupant.is_computer() || std::ranges::count(live.state.have_come, occupant.account) > 0;
  };
  const auto has_a_pair = [&](Army seat) {
    return setup.partner_covers_absence ? has_come(seat) || has_come(partner_of(seat))
                                        : has_come(seat) && has_come(partner_of(seat));
  };
  if (live.state.have_come.empty()) return true;
  if (has_partners(live.game.variant())) return !has_a_pair(Army::Red) || !has_a_pair(Army::White);
  return std::ranges::count_if(kArmies, has_come) < 2;
}

}  // namespace

bool LiveGame::is_watching(AccountId account) const {
  return std::ranges::any_of(
      state.watchers, [&](const auto& watcher) { return watcher->viewer.account() == account; });
}

void LiveGame::check_appointments_again(db::Connection& db) {
  for (const auto& watcher : state.watchers) watcher->viewer.check_appointment_again(db, facts);
}

std::vector<Army> LiveGame::present() const {
  std::vector<Army> seats;
  for (const Army seat : kArmies) {
    const Occupant& occupant = game.occupant(seat);
    if (occupant.is_computer() || is_watching(occupant.account)) seats.push_back(seat);
  }
  return seats;
}

std::vector<AccountId> LiveGame::players() const {
  std::vector<AccountId> accounts;
  for (const Army seat : kArmies) {
    if (!game.occupant(seat).is_computer()) accounts.push_back(game.occupant(seat).account);
  }
  return accounts;
}

AccountId LiveGame::mover() const {
  return game.accepts_moves() ? game.occupant(game.player_to_move()).account : AccountId{};
}

bool LiveGame::is_computer_to_move() const {
  return game.phase() == Phase::Running && game.occupant(game.player_to_move()).is_computer();
}

std::optional<Instant> LiveGame::waiting_ends() const {
  const Millis waiting = facts.settings.waiting_ms;
  if (state.way.over_the_board) return std::nullopt;
  if (game.phase() == Phase::Waiting) {
    const bool is_by_post = game.setup().time_control.kind == ClockKind::Correspondence;
    const Instant usual = state.waiting_since + (is_by_post ? Millis{} : waiting);
    return std::max(usual, state.way.waits_until.value_or(usual));
  }
  if (game.is_awaiting_players() && game.accepts_moves()) {
    return state.waiting_since + std::max(waiting, kShortestWaitAfterPause);
  }
  return std::nullopt;
}

std::optional<Instant> LiveGame::alert_time() const {
  if (game.phase() != Phase::Waiting || facts.championship == ChampionshipId{} ||
      state.way.deserted)
    return std::nullopt;
  const std::optional<Instant> ends = waiting_ends();
  if (!ends || !is_deserted(*this)) return std::nullopt;
  return *ends - facts.settings.waiting_ms / 2;
}

std::optional<Event> LiveGame::due_event(Instant now) const {
  if (game.is_over()) return std::nullopt;
  if (const auto flag = game.clocks().flag_time(); flag && now >= *flag) {
    return Event::by(game.player_to_move(), EventKind::Flag);
  }
  const std::optional<Instant> wait_ends = waiting_ends();
  if (!wait_ends) return computers_answer(game);

  const std::vector<Army> here = present();
  const bool all_are_here = std::ranges::all_of(kArmies, [&](Army seat) {
    return !game.is_playing(seat) || std::ranges::count(here, seat) > 0;
  });
  // A cut-off ends the wait too.
  if (!all_are_here && now < *wait_ends && (game.has_started() || !game.last_move())) {
    return computers_answer(game);
  }
  if (game.has_started()) return Event{.kind = EventKind::CountDown, .duration = kCountdown};

  PerArmy<bool> absent;
  for (const Army seat : kArmies) {
    absent[seat] = *wait_ends > state.waiting_since && std::ranges::count(here, seat) == 0 &&
                   std::ranges::count(state.have_come, game.occupant(seat).account) == 0;
  }
  return Event::start(absent);
}

std::optional<Instant> LiveGame::next_timer() const {
  std::optional<Instant> next = game.clocks().flag_time();
  const auto consider = [&](std::optional<Instant> time) {
    if (time && (!next || *time < *next)) next = time;
  };
  consider(waiting_ends());
  consider(alert_time());
  for (const auto& watcher : state.watchers) {
    if (watcher->last_event < game.last_event()) {
      consider(game.events()[watcher->last_event].at + facts.settings.spectator_delay_ms);
    }
  }
  return next;
}

}  // namespace sakkok::server
