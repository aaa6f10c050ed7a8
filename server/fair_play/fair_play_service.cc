#include "server/fair_play/fair_play_service.h"

#include <map>
#include <mutex>

#include "base/translate.h"
#include "db/stores/game_list_store.h"
#include "db/stores/game_store.h"
#include "proto/fair_play/findings.h"
#include "server/championships/rights.h"

namespace sakkok::server {
namespace {

// A game's evidence takes a second to gather, and a few kilobytes to keep.
class EvidenceCache {
 public:
  fair_play::Evidence of(const db::StoredGame& stored) {
    // A game that was reopened has more events.
    const Key key{stored.facts.id, stored.events.size()};
    std::unique_lock lock(mutex_);
    if (const auto found = kept_.find(key); found != kept_.end()) return found->second;
    lock.unlock();
    const fair_play::Evidence evidence = gather_evidence(db::fold(stored));
    lock.lock();
    if (kept_.size() == kMostGames) kept_.erase(kept_.begin());
    return kept_[key] = evidence;
  }

 private:
  using Key = std::pair<GameId, std::size_t>;
  static constexpr std::size_t kMostGames = 1000;

  std::mutex mutex_;
  std::map<Key, fair_play::Evidence> kept_;
};

void require_may_see_evidence(db::Connection& db, const Caller& caller,
                              const api::GameSummary& game) {
  if (game.championship_id != ChampionshipId{}) {
    require_director(db, caller, game.championship_id);
  } else if (!caller.is_administrator()) {
    throw only_for_administrators();
  }
  if (game.state != api::GameState::Finished && game.state != api::GameState::Annulled) {
    throw Error(Cause::WrongState, tr("There is evidence on fair play only once a game is over."));
  }
}

}  // namespace

void serve_fair_play(const Context& context) {
  context.router.work_out<api::rpc::GetFairPlay>(
      Access::Arbiter, [context, cache = std::make_shared<EvidenceCache>()](
                           const Caller& caller, const api::GetFairPlayRequest& request) {
        const auto [summary, stored] = context.read([&](Snapshot& snapshot) {
          const api::GameSummary game = db::game_summary(snapshot.db, request.game_id);
          require_may_see_evidence(snapshot.db, caller, game);
          return std::pair(game, db::stored_game(snapshot.db, request.game_id));
        });
        return findings_of(summary, cache->of(stored));
      });
}

}  // namespace sakkok::server
