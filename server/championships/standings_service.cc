// GetStandings, ListStandings and GetRankings.
#include <deque>
#include <mutex>

#include "base/numbers.h"
#include "base/unicode/time_zone.h"
#include "db/stores/account_store.h"
#include "db/stores/act_store.h"
#include "db/stores/club_store.h"
#include "db/stores/entry_store.h"
#include "server/championships/rankings.h"
#include "server/championships/services.h"
#include "server/championships/standings.h"
#include "server/rpc/fields.h"

namespace sakkok::server {
namespace {

using tournament::Detail;

// So many crosstable cells make a page of about a megabyte.
constexpr int kCellsOnAPage = 25'000;

ChampionshipRecord load_after(db::Connection& db, ChampionshipId id, int round) {
  return as_it_stood(ChampionshipRecord::load(db, id), round);
}

// The standings that were last asked for. A hall of players asks for the same ones at once, and a
// later page must be of the same moment as the first. Thread-safe.
class RecentStandings {
 public:
  struct Key {
    ChampionshipId championship{};
    std::int64_t version = 0;
    Detail detail{};
    int after_round = 0;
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
          standings_of(load_after(db, key.championship, key.after_round), key.detail));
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

api::Standings without_rows(const api::Standings& all) {
  return {.championship_id = all.championship_id,
          .settings = all.settings,
          .state = all.state,
          .rounds = all.rounds,
          .shown_numbers = all.shown_numbers};
}

api::Standings with_club_facts(api::Standings standings, Snapshot& snapshot, int after_round) {
  const db::ClubSettings club = db::club_settings(snapshot.db);
  standings.chain_head = db::chain_head(snapshot.db);
  standings.club_name = club.name;
  standings.time_zone = club.time_zone;
  standings.made_time = snapshot.wall_now;
  standings.after_round = after_round;
  return standings;
}

int age_year(db::Connection& db, const api::Standings& header) {
  std::string day = header.settings.first_day.value_or("");
  if (day.empty()) {
    const std::optional<WallTime> start =
        header.rounds.empty()
            ? std::nullopt
            : round_header(db, header.championship_id, header.rounds.front()).start_time;
    day = format_iso_time(start.value_or(header.made_time), header.time_zone);
  }
  return to_number<int>(day.substr(0, day.find('-'))).value();
}

std::map<AccountId, CategoryFacts> category_facts(db::Connection& db, ChampionshipId id, int year) {
  std::map<AccountId, CategoryFacts> facts;
  std::vector<AccountId> players;
  for (const api::Entry& entry : db::entries(db, id)) {
    players.push_back(entry.person.account_id);
    facts[players.back()] = {.rating = entry.rating, .club = entry.person.club};
  }
  for (const api::Account& account : db::accounts(db, players)) {
    CategoryFacts& his = facts[account.account_id];
    if (account.details.birth_year != 0) his.age = year - account.details.birth_year;
    his.sex = account.details.sex;
  }
  return facts;
}

class StandingsService {
 public:
  // Protobuf reads messages that follow each other as one, so each row is encoded and let go.
  Encoded<api::Standings> get(const Caller& /*caller*/, Snapshot& snapshot,
                              const api::GetStandingsRequest& request) {
    const std::scoped_lock lock(with_parts_);
    const auto record = load_after(snapshot.db, request.championship_id, request.after_round);
    std::string bytes;
    for_each_standing(record, Detail::RankByRoundAndParts, {}, [&](api::StandingsRow row) {
      api::Standings piece;
      piece.rows.push_back(std::move(row));
      bytes += api::encode(piece);
    });
    // Last, because each piece has default settings, and the last of a field's values counts.
    bytes += api::encode(with_club_facts(standings_header(record), snapshot, request.after_round));
    return {std::move(bytes)};
  }

  api::ListStandingsResponse list(const Caller& /*caller*/, Snapshot& snapshot,
                                  const api::ListStandingsRequest& request) {
    const ChampionshipId id = request.championship_id;
    if (request.explained_account_id != AccountId{}) return {explain(snapshot, request)};
    // A token is VERSION:ROW.
    const std::string& token = request.page.token;
    const std::size_t colon = token.find(':');
    const std::int64_t version = token.empty() ? db::championship_version(snapshot.db, id)
                                               : page_token({.token = token.substr(0, colon)});
    const auto all = recent_.get(
        snapshot.db, {id, version, request.with_rounds ? Detail::RankByRound : Detail::None,
                      request.after_round});
    if (!all)
      throw Error(Cause::Stale, tr("The standings have changed. Ask for their first page again."));

    const int most_rows =
        request.with_rounds ? kCellsOnAPage / (1 + std::ssize(all->rounds)) : kCellsOnAPage;
    const std::int64_t first =
        std::min(page_token({.token = token.substr(colon + 1)}), std::ssize(all->rows));
    const std::int64_t end =
        std::min(first + std::min(page_size(request.page), most_rows), std::ssize(all->rows));
    api::Standings page = with_club_facts(without_rows(*all), snapshot, request.after_round);
    page.rows.assign(all->rows.begin() + first, all->rows.begin() + end);
    return {
        .standings = std::move(page),
        .next_page_token = end < std::ssize(all->rows) ? fmt::format("{}:{}", version, end) : ""};
  }

  api::Rankings rankings(const Caller& caller, Snapshot& snapshot,
                         const api::GetRankingsRequest& request) {
    const ChampionshipId id = request.championship_id;
    const auto all = recent_.get(snapshot.db, {id, db::championship_version(snapshot.db, id),
                                               Detail::None, request.after_round});
    api::Standings header = with_club_facts(without_rows(*all), snapshot, request.after_round);
    const int year = age_year(snapshot.db, header);
    api::Rankings answer = rankings_of(*all, category_facts(snapshot.db, id, year));
    answer.standings = std::move(header);
    answer.age_year = year;
    if (!caller.is_arbiter()) answer.missing.clear();
    return answer;
  }

 private:
  api::Standings explain(Snapshot& snapshot, const api::ListStandingsRequest& request) {
    const std::scoped_lock lock(with_parts_);
    const auto record = load_after(snapshot.db, request.championship_id, request.after_round);
    api::Standings standings =
        with_club_facts(standings_header(record), snapshot, request.after_round);
    for_each_standing(record, Detail::RankByRoundAndParts, request.explained_account_id,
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
  context.router.read<api::rpc::GetRankings>(Access::Member,
                                             std::bind_front(&StandingsService::rankings, service));
}

}  // namespace sakkok::server
