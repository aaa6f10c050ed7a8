#include "client/core/views/game_captions.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/translate.h"
#include "documents/captions.h"
#include "engine/game/describe.h"
#include "engine/rules/names.h"
#include "proto/mapping/games.h"

namespace sakkok::client {
namespace {

// One who holds two of the seats is named once.
template <typename Predicate>
std::string names_of(const api::GameSummary& game, std::string_view joint, Predicate is_chosen) {
  std::vector<std::string> names;
  std::vector<AccountId> named;
  for (const api::Seat& seat : game.seats) {
    const AccountId id = seat.person.account_id;
    if (!is_chosen(seat) || std::ranges::count(named, id) > 0) continue;
    if (id != AccountId{}) named.push_back(id);
    names.push_back(person_caption(seat.person));
  }
  return fmt::to_string(fmt::join(names, joint));
}

bool came_first(const api::Seat& seat) {
  return seat.result && seat.result->place == 1 && !seat.result->absent;
}

}  // namespace

std::string short_occasion_caption(const api::GameSummary& game) {
  if (game.championship_id == ChampionshipId{}) {
    return tr("Friendly {}", variant_name(game.settings.variant));
  }
  return tr("Round {0}, table {1}", game.shown_round, game.table);
}

std::string open_game_caption(const api::GameSummary& game, AccountId reader) {
  const std::string people = names_of(game, ", ", [reader](const api::Seat& seat) {
    return seat.person.account_id != reader && seat.person.account_id != AccountId{};
  });
  return (people.empty() ? tr("Computer") : people) + " · " + short_occasion_caption(game);
}

std::string terms_caption(const api::GameSettings& settings) {
  return variant_name(settings.variant) + " · " +
         time_control_caption(from_api(settings.time_control));
}

std::string players_caption(const api::GameSummary& game) {
  if (!has_partners(game.settings.variant)) {
    return names_of(game, ", ", [](const api::Seat&) { return true; });
  }
  const auto pair_of = [&](Army army) {
    return names_of(game, " + ", [army](const api::Seat& seat) {
      return seat.army == army || seat.army == partner_of(army);
    });
  };
  return pair_of(Army::Red) + " – " + pair_of(Army::White);
}

std::string company_caption(const api::GameSummary& game, AccountId player) {
  return names_of(game, ", ",
                  [player](const api::Seat& seat) { return seat.person.account_id != player; });
}

std::string outcome_caption(const api::GameSummary& game, AccountId player) {
  if (game.state != api::GameState::Finished) return phase_caption(from_api(game.state));
  if (std::ranges::all_of(game.seats, came_first)) return tr_in("result", "Draw");
  for (const api::Seat& seat : game.seats) {
    if (player == AccountId{} || seat.person.account_id != player || !seat.result) continue;
    if (seat.result->absent) return tr("Absent");
    if (!has_partners(game.settings.variant)) return tr("Place {}", seat.result->place);
    return came_first(seat) ? tr("Won") : tr("Lost");
  }
  const std::string winners = names_of(game, ", ", came_first);
  return winners.empty() ? tr("Nobody turned up") : "1. " + winners;
}

std::string time_to_go_caption(Millis span) {
  using std::chrono::floor;
  if (span >= std::chrono::days(1)) return clock_caption(span);
  const auto hours = floor<std::chrono::hours>(span).count();
  if (hours >= 2) return tr_count("{} hour", "{} hours", hours);
  return tr("{} min", floor<std::chrono::minutes>(std::max(span, Millis{})).count());
}

bool is_correspondence(const api::GameSummary& game) {
  return game.settings.time_control.kind == api::ClockKind::Correspondence;
}

}  // namespace sakkok::client
