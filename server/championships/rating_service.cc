// Ratings and profiles.
#include <algorithm>
#include <functional>

#include "db/stores/account_store.h"
#include "server/championships/player_calls.h"
#include "server/championships/ratings.h"
#include "server/championships/services.h"
#include "server/rpc/fields.h"

namespace sakkok::server {
namespace {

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
  const AccountId player = caller.member_meant(request.account_id);
  api::Profile profile{db::person_of(db::account(snapshot.db, player))};
  for (const Variant variant : kVariants) {
    const auto list = cache->list(snapshot.db, variant);
    profile.ratings.push_back(list->rating_of(profile.person));
    profile.ratings.back().history = list->history_of(profile.person.account_id);
  }
  return profile;
}

}  // namespace

void serve_ratings(const Context& context) {
  namespace rpc = api::rpc;
  Router& router = context.router;
  const auto ratings = std::make_shared<RatingCache>();
  router.read<rpc::ListRatings>(Access::Member, std::bind_front(list_ratings, ratings));
  router.read<rpc::GetProfile>(Access::Member, std::bind_front(get_profile, ratings));
  serve_players(router, ratings);
}

}  // namespace sakkok::server
