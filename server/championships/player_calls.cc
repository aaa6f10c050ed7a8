#include "server/championships/player_calls.h"

#include <algorithm>
#include <functional>
#include <set>

#include "api/players.h"
#include "db/stores/account_store.h"
#include "db/stores/game_list_store.h"
#include "db/stores/player_store.h"
#include "engine/tournament/ratings.h"
#include "engine/tournament/scores.h"
#include "server/championships/entrants.h"

namespace sakkok::server {
namespace {

api::HeadToHead& meetings_with(api::VariantRecord& record, AccountId opponent) {
  const auto known = std::ranges::find(record.opponents, opponent, [](const api::HeadToHead& one) {
    return one.opponent.account_id;
  });
  if (known != record.opponents.end()) return *known;
  return record.opponents.emplace_back(api::HeadToHead{.opponent = {opponent}});
}

// One who played both armies of a pair counts under the first of them.
void add_to_record(api::VariantRecord& record, const db::PlayedGame& game, AccountId player) {
  const auto own =
      std::ranges::find_if(kArmies, [&](Army army) { return game.players[army] == player; });
  if (own == kArmies.end() || game.results[*own].absent) return;
  const int place = game.results[*own].place;
  bool is_shared = false;
  std::set<AccountId> met{AccountId{}};
  for (const Army army : kArmies) {
    const SeatResult& result = game.results[army];
    if (game.players[army] == player) record.kings_captured += result.kings_captured;
    const bool is_ally = army == *own || (has_partners(game.variant) && army == partner_of(*own));
    if (is_ally || result.absent) continue;
    is_shared = is_shared || result.place == place;
    if (!met.insert(game.players[army]).second) continue;
    api::HeadToHead& meetings = meetings_with(record, game.players[army]);
    ++(place < result.place   ? meetings.ahead
       : place > result.place ? meetings.behind
                              : meetings.level);
  }
  const bool has_won = place == 1 && !is_shared;
  ++record.games;
  ++record.places.at(!has_partners(game.variant) ? place - 1 : has_won ? 0 : is_shared ? 1 : 2);
  ++record.games_as.at(index_of(*own));
  if (has_won) ++record.wins_as.at(index_of(*own));
}

void name_opponents(db::Connection& db, std::vector<api::HeadToHead>& opponents) {
  const db::People people = db::people(db, db::column_of(opponents, [](const api::HeadToHead& one) {
                                         return one.opponent.account_id;
                                       }));
  for (api::HeadToHead& one : opponents) one.opponent = people.at(one.opponent.account_id);
  std::ranges::stable_sort(opponents, std::greater(), [](const api::HeadToHead& one) {
    return one.ahead + one.level + one.behind;
  });
}

api::PlayerRecord get_player_record(const Caller& caller, Snapshot& snapshot,
                                    const api::GetPlayerRecordRequest& request) {
  const AccountId player =
      db::account(snapshot.db, caller.member_meant(request.account_id)).account_id;
  api::PlayerRecord record;
  for (const Variant variant : kVariants) {
    record.variants.push_back({.variant = variant,
                               .places = std::vector<int>(has_partners(variant) ? 3 : 4),
                               .games_as = std::vector<int>(kArmies.size()),
                               .wins_as = std::vector<int>(kArmies.size())});
  }
  for (const db::PlayedGame& game : db::games_played_by(snapshot.db, player))
    add_to_record(record.variants.at(raw(game.variant)), game, player);
  for (api::VariantRecord& variant : record.variants)
    name_opponents(snapshot.db, variant.opponents);
  return record;
}

void add_points(db::Connection& db, const api::GameSummary& game, api::GameRewards& rewards) {
  const ChampionshipRecord record = ChampionshipRecord::load(db, game.championship_id);
  const Entrants entrants(record);
  const auto scores = tournament::round_scores(to_tournament(record));
  for (const api::Seat& seat : game.seats) {
    const AccountId drawn = seat.replaced.value_or(seat.person).account_id;
    const auto his = drawn == AccountId{} ? scores.end() : scores.find(entrants.entrant_of(drawn));
    if (his == scores.end()) continue;
    for (const tournament::RoundScore& score : his->second) {
      if (score.round == game.round && score.stage == tournament::Stage::Qualifying)
        rewards.seats.at(index_of(seat.army)).points = score.points.to_double();
    }
  }
}

api::GameRewards get_game_rewards(const std::shared_ptr<RatingCache>& cache,
                                  const Caller& /*caller*/, Snapshot& snapshot,
                                  const api::GetGameRewardsRequest& request) {
  const api::GameSummary game = db::game_summary(snapshot.db, request.game_id);
  api::GameRewards rewards;
  if (game.state != api::GameState::Finished) return rewards;
  for (const Army army : kArmies) rewards.seats.push_back({army});
  if (game.championship_id == ChampionshipId{}) return rewards;

  add_points(snapshot.db, game, rewards);
  const auto ratings = cache->list(snapshot.db, game.settings.variant);
  for (const api::Seat& seat : game.seats) {
    const std::vector<api::RatingPoint> history = ratings->history_of(seat.person.account_id);
    const auto point = std::ranges::find(history, game.game_id, &api::RatingPoint::game_id);
    if (point == history.end()) continue;
    api::SeatReward& reward = rewards.seats.at(index_of(seat.army));
    reward.mu_before = point == history.begin() ? tournament::Rating{}.mu : std::prev(point)->mu;
    reward.mu_after = point->mu;
    reward.rated_games = static_cast<int>(point - history.begin()) + 1;
  }
  return rewards;
}

}  // namespace

void serve_players(Router& router, const std::shared_ptr<RatingCache>& ratings) {
  router.read<api::rpc::GetPlayerRecord>(Access::Member, get_player_record);
  router.read<api::rpc::GetGameRewards>(Access::Member, std::bind_front(get_game_rewards, ratings));
}

}  // namespace sakkok::server
