#include <algorithm>
#include <functional>

#include "db/stores/account_store.h"
#include "db/stores/championship_store.h"
#include "server/championships/ratings.h"
#include "server/championships/record.h"
#include "server/championships/services.h"
#include "server/championships/standings.h"
#include "server/rpc/fields.h"
#include "server/rpc/request_limits.h"

namespace sakkok::server {
namespace {

api::Season create_season(const Caller& caller, Transaction& tx,
                          const api::CreateSeasonRequest& request) {
  const std::string name = required_line(request.name, tr("Name"), limits::kName);
  const SeasonId id = db::create_season(tx.db, name);
  db::record_act(tx.db, tx.wall_now, caller.id, {.what = act::SeasonCreated{id}});
  return {id, name};
}

api::SeasonStandings get_season_standings(const Caller& /*caller*/, Snapshot& snapshot,
                                          const api::GetSeasonStandingsRequest& request) {
  std::vector<ChampionshipRecord> championships;
  for (const ChampionshipId id : db::championships_of_season(snapshot.db, request.season_id))
    championships.push_back(ChampionshipRecord::load(snapshot.db, id));
  return season_standings_of(db::season(snapshot.db, request.season_id), championships);
}

api::ListRatingsResponse list_ratings(const std::shared_ptr<RatingCache>& cache,
                                      const Caller& /*caller*/, Snapshot& snapshot,
                                      const api::ListRatingsRequest& request) {
  const auto list = cache->list(snapshot.db, request.variant);
  const bool everyone = request.account_ids.empty();
  api::ListRatingsResponse response;
  for (const api::Account& account :
       everyone ? db::all_accounts(snapshot.db) : db::accounts(snapshot.db, request.account_ids)) {
    const api::Rating rating = list->rating_of(db::person_of(account));
    if (!everyone || (rating.games > 0 && !account.anonymous)) response.ratings.push_back(rating);
  }
  std::ranges::stable_sort(response.ratings, std::greater(), listed_strength);
  response.next_page_token = keep_page(response.ratings, request.page);
  return response;
}

api::Profile get_profile(const std::shared_ptr<RatingCache>& cache, const Caller& caller,
                         Snapshot& snapshot, const api::GetProfileRequest& request) {
  const AccountId player = request.account_id == AccountId{} ? caller.id : request.account_id;
  api::Profile profile{db::person_of(db::account(snapshot.db, player))};
  for (const Variant variant : kVariants) {
    const auto list = cache->list(snapshot.db, variant);
    profile.ratings.push_back(list->rating_of(profile.person));
    profile.ratings.back().history = list->history_of(player);
  }
  return profile;
}

}  // namespace

void serve_results(const Context& context) {
  namespace rpc = api::rpc;
  Router& router = context.router;
  router.write<rpc::CreateSeason>(Access::Arbiter, create_season);
  router.read<rpc::ListSeasons>(Access::Member, [](const Caller&, Snapshot& snapshot, const auto&) {
    return api::ListSeasonsResponse{db::seasons(snapshot.db)};
  });
  router.read<rpc::GetSeasonStandings>(Access::Member, get_season_standings);
  const auto ratings = std::make_shared<RatingCache>();
  router.read<rpc::ListRatings>(Access::Member, std::bind_front(list_ratings, ratings));
  router.read<rpc::GetProfile>(Access::Member, std::bind_front(get_profile, ratings));
}

}  // namespace sakkok::server
