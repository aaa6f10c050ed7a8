#include "engine/tournament/ratings.h"

#include <algorithm>
#include <cmath>

namespace sakkok::tournament {
namespace {

constexpr double kBeta = 25.0 / 6;     // how much one game's performance varies
constexpr double kTau = 25.0 / 300;    // added to the uncertainty before each game
constexpr double kLeastShrink = 1e-4;  // keeps a variance positive

// Always two seats with partners, even if one person holds both: he is as strong as two of him.
struct Team {
  std::vector<RatingChange> members;
  int place = 0;
  double mu = 0;
  double variance = 0;
};

double variance_before_game(const Rating& rating) {
  return rating.sigma * rating.sigma + kTau * kTau;
}

std::vector<Team> teams_of(const Table& table, int sides, const Ratings& ratings) {
  std::vector<Team> teams;
  for (int side = 0; side < sides; ++side) {
    Team team;
    bool rated = true;
    for (int index = side; index < 4; index += sides) {
      // The partner of an absent player has played both armies.
      const bool stood_in = sides == 2 && table.seats[index].absent;
      const Seat& seat = table.seats[stood_in ? index ^ 2 : index];
      rated = rated && !seat.absent && seat.player != kComputer;
      const Rating rating = ratings.of(seat.player);
      team.place = seat.place;
      team.mu += rating.mu;
      team.variance += variance_before_game(rating);
      if (team.members.empty() || team.members.front().player != seat.player) {
        team.members.push_back({.player = seat.player, .before = rating, .after = {0, 0}});
      }
    }
    if (rated) teams.push_back(team);
  }
  return teams;
}

// Algorithm 4 of Weng and Lin, "A Bayesian Approximation Method for Online Ranking" (2011), for
// teams that finished in this order. Each member's `after` gets that part of his new rating.
void add_update(const std::vector<Team*>& order, double part) {
  double spread = 0;
  for (const Team* team : order) spread += team->variance + kBeta * kBeta;
  spread = std::sqrt(spread);
  const auto strength = [&](const Team* team) { return std::exp(team->mu / spread); };

  for (std::size_t own = 0; own < order.size(); ++own) {
    double surprise = 1;
    double information = 0;
    for (std::size_t ahead = 0; ahead <= own; ++ahead) {
      double rivals = 0;
      for (std::size_t other = ahead; other < order.size(); ++other)
        rivals += strength(order[other]);
      const double chance = strength(order[own]) / rivals;
      surprise -= chance;
      information += chance * (1 - chance);
    }
    const double damping = std::sqrt(order[own]->variance) / spread;
    for (RatingChange& member : order[own]->members) {
      const double variance = variance_before_game(member.before);
      const double shrink = 1 - variance / (spread * spread) * damping * information;
      member.after.mu += part * (member.before.mu + variance / spread * surprise);
      member.after.sigma += part * std::sqrt(variance * std::max(shrink, kLeastShrink));
    }
  }
}

// A tie gets the mean of the updates for its possible orders. The paper's own rule for ties can
// give a third place as much as a shared first.
void update(std::vector<Team>& teams) {
  std::vector<Team*> order(teams.size());
  std::ranges::transform(teams, order.begin(), [](Team& team) { return &team; });
  std::vector<std::vector<Team*>> orders;
  do {
    if (std::ranges::is_sorted(order, {}, &Team::place)) orders.push_back(order);
  } while (std::next_permutation(order.begin(), order.end()));
  for (const auto& each : orders) add_update(each, 1 / static_cast<double>(orders.size()));
}

}  // namespace

std::vector<RatingChange> Ratings::add(const Table& result) {
  std::vector<Team> teams = teams_of(result, sides_per_table(variant_), *this);
  std::vector<RatingChange> changes;
  if (teams.size() < 2) return changes;
  update(teams);
  for (const Team& team : teams) {
    changes.insert(changes.end(), team.members.begin(), team.members.end());
  }
  for (const RatingChange& change : changes) ratings_[change.player] = change.after;
  return changes;
}

Rating Ratings::of(AccountId player) const {
  const auto found = ratings_.find(player);
  return found == ratings_.end() ? Rating{} : found->second;
}

}  // namespace sakkok::tournament
