#include "server/games/rulings.h"

#include <algorithm>

#include "db/stores/account_store.h"
#include "db/stores/dispute_store.h"
#include "db/stores/game_list_store.h"
#include "engine/game/describe.h"
#include "proto/mapping/games.h"
#include "server/games/ruling_text.h"
#include "server/games/viewer.h"

namespace sakkok::server {
namespace {

// An offer, a pause or a warning leaves the board and the players as the arbiter saw them.
bool moves_play_on(const Event& event) {
  const Changes changes =
      event.ruling ? facts_of(event.ruling->kind).changes : facts_of(event.kind).changes;
  return changes != Changes::Nothing;
}

void require_free(db::Connection& db, const db::GameFacts& facts, const Occupant& occupant) {
  if (db::plays_elsewhere(db, occupant.account, facts.championship, facts.id)) {
    throw Error(Cause::WrongState, tr("{} is playing at another table of this championship.",
                                      db::account(db, occupant.account).name));
  }
}

// An administrator counts only if he is appointed: he may know nothing of arbitrating.
bool has_free_arbiter(db::Connection& db, ChampionshipId championship, const Game& game) {
  return std::ranges::any_of(db::officials(db, championship), [&](const db::Official& official) {
    return (official.is_appointed || !official.is_administrator) &&
           !has_sat(game, official.account);
  });
}

}  // namespace

void require_arbiter_of(db::Connection& db, const Caller& caller, const db::GameFacts& facts,
                        const Game& game) {
  const Viewer viewer(db, caller, facts);
  if (viewer.may_rule(game)) return;
  if (viewer.is_appointed()) {
    throw Error(Cause::Forbidden, tr("An arbiter cannot rule on a game that he plays in."));
  }
  throw Error(Cause::Forbidden,
              facts.championship == ChampionshipId{}
                  ? tr("Only an administrator may rule on a friendly game.")
                  : tr("Only the arbiters of its championship may rule on this game."));
}

void require_may_rule(db::Connection& db, const Caller& caller, const db::GameFacts& facts,
                      const Game& game, RulingKind kind) {
  const bool is_typed_in =
      facts.way.over_the_board && game.result() && game.result()->ending == Ending::Ruling;
  if (kind != RulingKind::SetResult || !is_typed_in || !game.seat_of(caller.id) ||
      !Viewer(db, caller, facts).is_appointed())
    return require_arbiter_of(db, caller, facts, game);
  if (has_free_arbiter(db, facts.championship, game)) {
    throw Error(Cause::Forbidden,
                tr("An arbiter cannot rule on a game that he plays in.") + " " +
                    tr("The club has another arbiter, who can correct this result."));
  }
}

void require_not_moved_on(const Game& game, RulingKind kind, int seen_event) {
  if (facts_of(kind).changes != Changes::Play || seen_event == game.last_event()) return;
  const bool is_known = seen_event >= 0 && seen_event < game.last_event();
  // An agreed draw or a cut-off may have ended the game with an event that is otherwise harmless.
  const bool has_just_ended = game.is_over() && !game.events().back().ruling;
  if (!is_known || has_just_ended ||
      std::ranges::any_of(game.events().subspan(seen_event), moves_play_on)) {
    throw Error(Cause::Stale,
                tr("The game has moved on since you looked. Look again, or pause it first."));
  }
}

void require_players_free(db::Connection& db, const db::GameFacts& facts, const Game& game,
                          const Ruling& ruling) {
  if (ruling.kind == RulingKind::Substitute) {
    require_can_sit(db, ruling.substitute);
    if (ruling.substitute.account == ruling.arbiter) {
      throw Error(Cause::Forbidden, tr("An arbiter cannot seat himself as a substitute."));
    }
    require_free(db, facts, ruling.substitute);
  }
  for (const Army seat : kArmies) {
    if (ruling.replay) require_free(db, facts, game.setup().seats[seat]);
    if (ruling.kind == RulingKind::TakeBack && game.is_over()) {
      require_free(db, facts, game.occupant(seat));
    }
  }
}

void require_can_sit(db::Connection& db, const Occupant& occupant) {
  check_occupant(occupant);
  if (occupant.is_computer()) return;
  if (occupant.account == AccountId{}) {
    throw Error(Cause::BadInput, tr("A seat needs a member or a computer player."));
  }
  if (const api::Account account = db::account(db, occupant.account); account.disabled) {
    throw Error(Cause::WrongState, tr("The account of {} is disabled.", account.name));
  }
}

api::RulingPreview preview_ruling(const Caller& caller, Snapshot& snapshot,
                                  const api::PreviewRulingRequest& request) {
  const db::StoredGame stored = db::stored_game(snapshot.db, request.game_id);
  const Game before = db::fold(stored);
  Ruling ruling = from_api(request.ruling);
  require_may_rule(snapshot.db, caller, stored.facts, before, ruling.kind);
  ruling.arbiter = caller.id;
  ruling.reason.clear();
  require_players_free(snapshot.db, stored.facts, before, ruling);

  Game after = before;
  const Event& event = after.append(Event::of(ruling), snapshot.now);
  api::RulingPreview preview{
      snapshot_of(before, event.at),
      snapshot_of(after, event.at),
      {describe_game_ruling(snapshot.db, db::game_summary(snapshot.db, request.game_id), ruling)}};
  for (std::string& change : describe_changes(before, after, event.at)) {
    if (change != describe_event(after.variant(), event))
      preview.effects.push_back(std::move(change));
  }
  if (stored.facts.championship != ChampionshipId{} && before.result() != after.result()) {
    preview.effects.push_back(tr("The standings and the ratings follow."));
  }
  return preview;
}

}  // namespace sakkok::server
