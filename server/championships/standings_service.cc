// GetStandings and ListStandings.
#include <deque>
#include <mutex>

#include "db/stores/act_store.h"
#include "db/stores/club_store.h"
#include "server/championships/services.h"
#include "server/championships/standings.h"
#include "server/rpc/fields.h"

namespace sakkok::server {
namespace {

using tournament::Detail;

// So many crosstable cells make a page of about a megabyte.
constexpr int kCellsOnAPage = 25'000;

// The standings that were last asked for. A hall of players asks for the same ones at once, and a
// later page must be of the same moment as the first. Thread-safe.
class RecentStandings {
 public:
  struct Key {
    ChampionshipId championship{};
    std::int64_t version = 0;
    Detail detail{};
    bool operator==(const Key&) const = default;
  };

  // Null if they are of an earlier version than the snapshot's, and no longer kept.
  std::shared_ptr<const api::Standings> get(db::Connection& db, const Key& key) {
    const std::shared_ptr<Kept> kept =
        find_or_add(key, key.version == db::championship_version(db, key.championship));
    if (!kept) return nullptr;
    const std::scoped_lock lock(kept->mutex);
    if (!kept->standings && key.version == db::championship_version(db, key.championship)) {
      kept->standings = std::make_shared<api::Standings>(
          standings_of(ChampionshipRecord::load(db, key.championship), key.detail));
    }
    return kept->standings;
  }

 private:
  struct Kept {
    Key key;
    std::mutex mutex;
    std::shared_ptr<const api::Standings> standings;
  };

  std::shared_ptr<Kept> find_or_add(const Key& key, bool may_add) {
    constexpr std::size_t kMostKept = 3;
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find(kept_, key, &Kept::key);
    if (found != kept_.end()) return *found;
    if (!may_add) return nullptr;
    if (kept_.size() == kMostKept) kept_.pop_front();
    kept_.push_back(std::make_shared<Kept>());
    kept_.back()->key = key;
    return kept_.back();
  }

  std::mutex mutex_;
  std::deque<std::shared_ptr<Kept>> kept_;
};

api::Standings with_club_facts(api::Standings standings, Snapshot& snapshot) {
  const db::ClubSettings club = db::club_settings(snapshot.db);
  standings.chain_head = db::chain_head(snapshot.db);
  standings.club_name = club.name;
  standings.time_zone = club.time_zone;
  standings.made_time = snapshot.wall_now;
  return standings;
}

class StandingsService {
 public:
  // Protobuf reads messages that follow each other as one, so each row is encoded and let go.
  Encoded<api::Standings> get(const Caller& /*caller*/, Snapshot& snapshot,
                              const api::GetStandingsRequest& request) {
    const std::scoped_lock lock(with_parts_);
    const auto record = ChampionshipRecord::load(snapshot.db, request.championship_id);
    std::string bytes = api::encode(with_club_facts(standings_header(record), snapshot));
    for_each_standing(record, Detail::RankByRoundAndParts, {}, [&](api::StandingsRow row) {
      api::Standings piece;
      piece.rows.push_back(std::move(row));
      bytes += api::encode(piece);
    });
    return {std::move(bytes)};
  }

  api::ListStandingsResponse list(const Caller& /*caller*/, Snapshot& snapshot,
                                  const api::ListStandingsRequest& request) {
    const ChampionshipId id = request.championship_id;
    if (request.explained_account_id != AccountId{})
      return {explain(snapshot, id, request.explained_account_id)};
    // A token is VERSION:ROW.
    const std::string& token = request.page.token;
    const std::size_t colon = token.find(':');
    const std::int64_t version = token.empty() ? db::championship_version(snapshot.db, id)
                                               : page_token({.token = token.substr(0, colon)});
    const auto all = recent_.get(
        snapshot.db, {id, version, request.with_rounds ? Detail::RankByRound : Detail::None});
    if (!all)
      throw Error(Cause::Stale, tr("The standings have changed. Ask for their first page again."));

    const int most_rows =
        request.with_rounds ? kCellsOnAPage / (1 + std::ssize(all->rounds)) : kCellsOnAPage;
    const std::int64_t first =
        std::min(page_token({.token = token.substr(colon + 1)}), std::ssize(all->rows));
    const std::int64_t end =
        std::min(first + std::min(page_size(request.page), most_rows), std::ssize(all->rows));
    return {
        .standings = with_club_facts({.championship_id = id,
                                      .settings = all->settings,
                                      .state = all->state,
                                      .rounds = all->rounds,
                                      .rows = {all->rows.begin() + first, all->rows.begin() + end}},
                                     snapshot),
        .next_page_token = end < std::ssize(all->rows) ? fmt::format("{}:{}", version, end) : ""};
  }

 private:
  api::Standings explain(Snapshot& snapshot, ChampionshipId id, AccountId player) {
    const std::scoped_lock lock(with_parts_);
    const auto record = ChampionshipRecord::load(snapshot.db, id);
    api::Standings standings = with_club_facts(standings_header(record), snapshot);
    for_each_standing(record, Detail::RankByRoundAndParts, player,
                      [&](api::StandingsRow row) { standings.rows.push_back(std::move(row)); });
    return standings;
  }

  RecentStandings recent_;
  // All the parts of the largest standings take much memory, so one call at a time has them.
  std::mutex with_parts_;
};

}  // namespace

void serve_standings(const Context& context) {
  const auto service = std::make_shared<StandingsService>();
  context.router.read<api::rpc::GetStandings>(Access::Member,
                                              std::bind_front(&StandingsService::get, service));
  context.router.read<api::rpc::ListStandings>(Access::Member,
                                               std::bind_front(&StandingsService::list, service));
}

}  // namespace sakkok::server
