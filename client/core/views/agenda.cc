#include "client/core/views/agenda.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "client/core/views/game_captions.h"
#include "proto/mapping/games.h"

namespace sakkok::client {
namespace {

bool is_live_now(const api::GameSummary& game) {
  return from_api(game.settings.time_control).is_live() && game.state != api::GameState::Adjourned;
}

// A quarter of the time for a move, and half a day at most.
bool is_deadline_near(const api::ListedGame& game, WallTime now) {
  const Millis warning =
      std::min<Millis>(game.summary.settings.time_control.base_ms / 4, std::chrono::hours(12));
  return game.deadline_time && *game.deadline_time - now <= warning;
}

}  // namespace

api::ListGamesRequest my_unfinished_games() {
  using enum api::GameState;
  return {.mine = true, .states = {Waiting, Running, Paused, Adjourned}};
}

void sort_by_urgency(std::vector<api::ListedGame>& games) {
  std::ranges::stable_sort(games, {}, [](const api::ListedGame& game) {
    return std::tuple(!game.my_move, game.deadline_time.value_or(WallTime::max()));
  });
}

std::vector<Agenda::Reminder> Agenda::update(std::vector<api::ListedGame> games,
                                             const std::vector<GameId>& agreed, WallTime now) {
  const auto is_wanted = [&](const api::GameSummary& game) {
    return game.championship_id != ChampionshipId{} || std::ranges::count(agreed, game.game_id) > 0;
  };
  const bool is_busy = std::ranges::any_of(games, [&](const api::ListedGame& game) {
    const auto known = told_.find(game.summary.game_id);
    return is_live_now(game.summary) && known != told_.end() && known->second.seat &&
           is_wanted(game.summary) && !out_of_.contains(game.summary.game_id);
  });
  std::vector<Reminder> reminders;
  std::map<GameId, Told> told;
  for (const api::ListedGame& game : games) {
    const auto known = told_.find(game.summary.game_id);
    const Told before = known == told_.end() ? Told{} : known->second;
    Told& after = told[game.summary.game_id];
    if (is_correspondence(game.summary)) {
      after.move = game.my_move;
      after.deadline = game.my_move && is_deadline_near(game, now);
    } else {
      // A game without a clock may lie for weeks, so only a new one calls him to the board.
      after.seat = is_live_now(game.summary) || game.summary.state == api::GameState::Waiting ||
                   (known == told_.end() && !is_first_look_);
    }
    if (after.seat && !before.seat) {
      const bool can_wait =
          !is_wanted(game.summary) || (is_busy && game.summary.championship_id == ChampionshipId{});
      reminders.push_back({can_wait ? Call::Invited : Call::TakeYourSeat, game});
    }
    if (after.deadline && !before.deadline) {
      reminders.push_back({Call::DeadlineNear, game});
    } else if (after.move && !before.move) {
      reminders.push_back({Call::YourMove, game});
    }
  }
  games_ = std::move(games);
  told_ = std::move(told);
  is_first_look_ = false;
  return reminders;
}

void Agenda::set_out_of(GameId game, bool is_out) {
  if (is_out) out_of_.insert(game);
  if (!is_out) out_of_.erase(game);
}

int Agenda::moves_due() const {
  return static_cast<int>(std::ranges::count_if(games_, [](const api::ListedGame& game) {
    return game.my_move && !is_live_now(game.summary);
  }));
}

bool Agenda::plays_live() const {
  return std::ranges::any_of(games_, is_live_now, &api::ListedGame::summary);
}

}  // namespace sakkok::client
