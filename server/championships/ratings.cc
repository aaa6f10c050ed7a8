#include "server/championships/ratings.h"

#include "db/stores/act_store.h"
#include "db/stores/game_list_store.h"
#include "engine/tournament/ratings.h"

namespace sakkok::server {

RatingList::RatingList(db::Connection& db, Variant variant) : variant_(variant) {
  tournament::Ratings fold(variant);
  for (const db::RatedGame& game : db::rated_games(db, variant)) {
    tournament::Table table{.finished = true};
    for (const Army army : kArmies) {
      const db::RatedGame::Seat& seat = game.seats[army];
      table.seats.at(index_of(army)) = {
          .player = seat.account, .place = seat.place, .absent = seat.absent};
    }
    for (const tournament::RatingChange& change : fold.add(table)) {
      histories_[change.player].push_back(
          {game.id, game.end_time, change.after.mu, change.after.sigma});
    }
  }
}

api::Rating RatingList::rating_of(const api::Person& person) const {
  const tournament::Rating start;
  api::Rating rating{.person = person, .variant = variant_, .mu = start.mu, .sigma = start.sigma};
  if (const auto found = histories_.find(person.account_id); found != histories_.end()) {
    const std::vector<api::RatingPoint>& history = found->second;
    rating.mu = history.back().mu;
    rating.sigma = history.back().sigma;
    rating.games = static_cast<int>(history.size());
  }
  return rating;
}

std::vector<api::RatingPoint> RatingList::history_of(AccountId player) const {
  const auto found = histories_.find(player);
  return found == histories_.end() ? std::vector<api::RatingPoint>() : found->second;
}

std::shared_ptr<const RatingList> RatingCache::list(db::Connection& db, Variant variant) {
  // A hash and not a number, which a restored database would reach again by other acts.
  const std::string last_act = db::last_act_on_ratings(db);
  {
    const std::lock_guard lock(mutex_);
    if (const Kept& kept = kept_[variant]; kept.last_act == last_act) return kept.list;
  }
  // No reader waits for another's fold. If an older snapshot's list is stored last, the next call
  // only folds again.
  auto folded = std::make_shared<const RatingList>(db, variant);
  const std::lock_guard lock(mutex_);
  kept_[variant] = {last_act, folded};
  return folded;
}

double listed_strength(const api::Rating& rating) {
  return tournament::Rating{rating.mu, rating.sigma}.conservative();
}

}  // namespace sakkok::server
