#include <algorithm>
#include <limits>
#include <set>
#include <utility>

#include "base/translate.h"
#include "db/stores/game_list_store.h"
#include "proto/mapping/games.h"
#include "server/audit/checks.h"
#include "server/audit/merges.h"

namespace sakkok::server {
namespace {

void check_event_hashes(const db::StoredGame& stored) {
  const auto game = raw(stored.facts.id);
  std::string previous = db::opening_hash(stored.facts);
  int number = 0;
  for (const db::StoredEvent& event : stored.events) {
    if (event.number != ++number) {
      throw Difference(tr("Event {0} of game {1} is missing.", number, game));
    }
    if (db::event_hash(previous, event) != event.hash) {
      throw Difference(number == 1
                           ? tr("The setup of game {}, or its first event, has been changed.", game)
                           : tr("Event {0} of game {1} has been changed. It now reads: {2}", number,
                                game, event.text));
    }
    previous = event.hash;
  }
}

// Someone who rewrites a game can work its hashes out again, but each result has pinned them.
void check_sealed_results(const Chain::OfGame& vouched, const db::StoredGame& stored,
                          const Game& game) {
  const auto id = raw(stored.facts.id);
  std::int64_t sealed = 0;
  for (const auto& [act_number, seal] : vouched.seals) {
    sealed = seal.events;
    if (sealed < 1 || sealed > game.last_event()) {
      throw Difference(tr("Event {0} of game {1} is missing.", game.last_event() + 1, id));
    }
    if (stored.events.at(sealed - 1).hash != seal.head) {
      throw Difference(
          tr("Game {0} has been rewritten: its first {1} events are not those that act {2} sealed.",
             id, sealed, act_number));
    }
  }
  // Only rulings can follow a result, and each of those has an act of its own.
  const auto is_ruling = [](const Event& event) { return event.ruling.has_value(); };
  if (game.is_over() &&
      (sealed == 0 || !std::ranges::all_of(game.events().subspan(sealed), is_ruling))) {
    throw Difference(tr("The end of game {} is not in the chain.", id));
  }
}

void check_rulings(std::map<int, Ruling> vouched, GameId id, const Game& game) {
  for (const Event& event : game.events()) {
    const auto found = vouched.extract(event.number);
    if ((found.empty() ? std::nullopt : std::optional(found.mapped())) != event.ruling) {
      throw Difference(tr("Event {0} of game {1} is not the ruling that the chain records.",
                          event.number, raw(id)));
    }
  }
  if (!vouched.empty()) {
    throw Difference(tr("Event {0} of game {1} is missing.", vouched.begin()->first, raw(id)));
  }
}

bool agrees_with_replay(const api::GameSummary& summary, const Game& game, const Chain& chain) {
  const auto kept = [&](Occupant occupant) {
    occupant.account = kept_member(chain, occupant.account);
    return occupant;
  };
  const auto seat_agrees = [&](const api::Seat& seat) {
    std::optional<api::SeatResult> result;
    if (const auto& ending = game.result()) result = to_api(ending->seats[seat.army]);
    return seat.result == result && from_api(seat.person) == kept(game.occupant(seat.army)) &&
           from_api(seat.replaced.value_or(seat.person)) == kept(game.setup().seats[seat.army]);
  };
  return summary.state == to_api(game.phase()) && summary.settings.variant == game.variant() &&
         summary.seats.size() == kArmies.size() && std::ranges::all_of(summary.seats, seat_agrees);
}

}  // namespace

std::vector<GameId> games_to_check(db::Connection& db, const Chain& chain) {
  const std::vector<GameId> stored = db::game_ids(db, GameId{}, std::numeric_limits<int>::max());
  std::set<GameId> ids(stored.begin(), stored.end());
  for (const auto& [id, vouched] : chain.games) ids.insert(id);
  return {ids.begin(), ids.end()};
}

Replay check_game(db::Connection& db, const Chain& chain, GameId id) {
  db::StoredGame stored = db::stored_game(db, id);
  // It is replayed as it was recorded, with the people as they were numbered then.
  db::MergedAccounts merged = std::exchange(stored.merged, {});
  check_event_hashes(stored);
  const Game game = db::fold(stored);
  const Chain::OfGame vouched = chain.games.contains(id) ? chain.games.at(id) : Chain::OfGame{};
  check_rulings(vouched.rulings, id, game);
  check_sealed_results(vouched, stored, game);
  Replay replay{.events = game.last_event(), .outcome = db::GameOutcome::of(game)};
  if (!merged.empty() && !vouched.rulings.empty()) {
    // A merge can show that an arbiter has corrected his own result.
    stored.merged = std::move(merged);
    replay.outcome.corrected_by_player = db::GameOutcome::of(db::fold(stored)).corrected_by_player;
  }
  const api::GameSummary summary = db::game_summary(db, id);
  if (!agrees_with_replay(summary, game, chain)) {
    replay.stale_outcome =
        tr("The stored players or result of game {} are not what its events give.", raw(id));
  } else if (summary.corrected_by_player != replay.outcome.corrected_by_player) {
    replay.stale_outcome =
        summary.corrected_by_player
            ? tr("Game {} is marked as corrected by one of its players, but it was not.", raw(id))
            : tr("Game {} was corrected by one of its players, but is not marked so.", raw(id));
  }
  return replay;
}

}  // namespace sakkok::server
