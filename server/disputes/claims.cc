#include "server/disputes/claims.h"

#include <algorithm>

#include "base/translate.h"
#include "server/disputes/progress.h"

namespace sakkok::server {
namespace {

void check_call(const std::vector<db::StoredDispute>& earlier, const DisputeRules& rules) {
  if (any_holds_clocks(earlier)) {
    throw Error(Cause::Duplicate, tr("You have called the arbiter already."));
  }
  if (std::ssize(earlier) >= rules.calls) {
    throw Error(Cause::TooMuch,
                tr("You have no calls left in this game: the limit is {}.", rules.calls));
  }
}

void check_protest(const std::vector<db::StoredDispute>& earlier, const DisputeRules& rules,
                   const Game& game, Instant now) {
  if (game.phase() == Phase::Annulled)
    throw Error(Cause::WrongState, tr("The game has been annulled."));
  if (!earlier.empty())
    throw Error(Cause::Duplicate, tr("You have protested against this game already."));
  // The last event may be a ruling that changed the result, which starts the time anew.
  if (now > game.events().back().at + rules.protest_window) {
    throw Error(Cause::WrongState, tr("The time for a protest is over."));
  }
}

}  // namespace

bool has_undecided_claim(db::Connection& db, GameId game, AccountId claimant) {
  return std::ranges::any_of(
      db::stored_disputes(db, {.game = game, .undecided = true}),
      [&](const db::StoredDispute& dispute) { return Progress::of(dispute).claimant == claimant; });
}

db::StoredDispute admit_claim(Snapshot& snapshot, const db::GameFacts& facts, const Game& game,
                              AccountId claimant, int move_number) {
  const std::optional<Army> seat = game.seat_of(claimant);
  if (!seat && std::ranges::count(game.setup().seats, claimant, &Occupant::account) == 0) {
    throw Error(Cause::Forbidden, tr("Only the game's players are parties to its disputes."));
  }
  if (move_number < 0 || move_number > game.move_count()) {
    throw Error(Cause::BadInput,
                tr("The game has no move {0}: it has had {1}.", move_number, game.move_count()));
  }
  db::StoredDispute claim{
      .game = facts.id,
      .kind = game.is_over() ? api::DisputeKind::Protest : api::DisputeKind::Call,
      .move_number = move_number};
  std::vector<db::StoredDispute> earlier = db::stored_disputes(snapshot.db, {.game = facts.id});
  std::erase_if(earlier, [&](const db::StoredDispute& other) {
    return other.kind != claim.kind || Progress::of(other).claimant != claimant;
  });
  const DisputeRules rules = DisputeRules::of(facts.settings);
  if (game.is_over()) {
    check_protest(earlier, rules, game, snapshot.now);
  } else {
    check_call(earlier, rules);
    // One who is out is heard too, but cannot hold the others up.
    claim.stopped_clocks = game.has_started() && seat && game.is_playing(*seat) &&
                           game.setup().time_control.kind != ClockKind::Correspondence;
  }
  return claim;
}

}  // namespace sakkok::server
