#include "engine/tournament/pairing/swiss.h"

#include <algorithm>
#include <tuple>

#include "engine/tournament/pairing/colours.h"
#include "engine/tournament/pairing/look_ahead.h"

namespace sakkok::tournament {
namespace {

// What it costs that two players share a table. Each aim outweighs the ones below it.
constexpr std::int64_t kSwissKeptApartCost = 4'000'000'000;
constexpr std::int64_t kSwissRepeatCost = 40'000'000;
constexpr std::int64_t kWidestScoreGap = 1'000;  // squared
constexpr std::int64_t kSameColoursCost = 3;
constexpr std::int64_t kSamePotCost = 2;

// The byes go to the lowest of those who have had the fewest, but not to one who has just arrived.
Seating without_byes(const Tally& past) {
  Seating playing = numbers_below(past.size());
  while (std::ssize(playing) > past.seats()) {
    playing.erase(std::ranges::min_element(playing, {}, [&](int player) {
      return std::tuple(past.player(player).byes, past.player(player).games == 0, -player);
    }));
  }
  return playing;
}

// Each score group is cut into pots by strength, and a table should have one from each.
std::vector<int> pots_of(const Seating& playing, const std::vector<Points>& scores, int count) {
  std::vector<int> pots(scores.size());
  for (auto first = playing.begin(); first != playing.end();) {
    const auto last = std::find_if(first, playing.end(),
                                   [&](int player) { return scores[player] != scores[*first]; });
    for (auto player = first; player != last; ++player) {
      pots[*player] = static_cast<int>((player - first) * count / (last - first));
    }
    first = last;
  }
  return pots;
}

// The number of colours that both players are due.
int colours_both_want(const Tally& past, int a, int b) {
  const auto wants = [&](int player, int colour) {
    return past.player(player).colours[colour] * past.table_size() < past.player(player).games;
  };
  int count = 0;
  for (int colour = 0; colour < past.table_size(); ++colour) {
    if (wants(a, colour) && wants(b, colour)) ++count;
  }
  return count;
}

void put_leaders_first(Seating& seating, int table_size) {
  std::vector<Seating> tables = split_into_tables(seating, table_size);
  for (Seating& table : tables) std::ranges::sort(table);
  std::ranges::sort(tables);
  auto seat = seating.begin();
  for (const Seating& table : tables) seat = std::ranges::copy(table, seat).out;
}

class SwissSearch {
 public:
  SwissSearch(const Tally& past, const std::vector<Points>& scores)
      : size_(past.table_size()),
        seating_(without_byes(past)),
        costs_(past.size(), std::vector<std::int64_t>(past.size())) {
    const std::vector<int> pots = pots_of(seating_, scores, size_);
    const auto [lowest, highest] = std::ranges::minmax(scores);
    const std::int64_t range = std::max<std::int64_t>(1, (highest - lowest).units());
    for (int a = 0; a < past.size(); ++a) {
      for (int b = 0; b < past.size(); ++b) {
        if (a == b) continue;
        const Relation& relation = past.between(a, b);
        const std::int64_t gap = (scores[a] - scores[b]).units() * kWidestScoreGap / range;
        costs_[a][b] = (relation.kept_apart ? kSwissKeptApartCost : 0) +
                       kSwissRepeatCost * relation.met() * relation.met() + gap * gap +
                       kSameColoursCost * colours_both_want(past, a, b) +
                       (pots[a] == pots[b] ? kSamePotCost : 0);
      }
    }
  }

  // The costs are of very different sizes, so the temperature falls geometrically through them all.
  Seating best(Random& random) {
    constexpr int kSwapsPerSeatAndStage = 100;
    constexpr int kNearby = 24;
    const int seats = static_cast<int>(seating_.size());
    Seating best = seating_;
    std::int64_t cost = 0;
    std::int64_t best_cost = 0;
    for (std::int64_t heat = kSwissRepeatCost * 50; heat > 10; heat = heat * 4 / 5) {
      put_leaders_first(seating_, size_);
      for (int step = 0; step < kSwapsPerSeatAndStage * std::min(seats, 300); ++step) {
        const int a = random.below(seats);
        const int b = (a + random.below(step % 4 == 0 ? seats : kNearby)) % seats;
        if (a / size_ == b / size_) continue;
        const std::int64_t rise = rise_at(a, seating_[b]) + rise_at(b, seating_[a]);
        if (!random.accepts(rise, heat)) continue;
        std::swap(seating_[a], seating_[b]);
        cost += rise;
        if (cost < best_cost) std::tie(best_cost, best) = std::tie(cost, seating_);
      }
    }
    return best;
  }

  const MeetingCosts& costs() const { return costs_; }

 private:
  // What it costs to give a seat to another player.
  std::int64_t rise_at(int seat, int newcomer) const {
    std::int64_t rise = 0;
    const int first = seat & -size_;
    for (int other = first; other < first + size_; ++other) {
      if (other == seat) continue;
      const std::vector<std::int64_t>& costs = costs_[seating_[other]];
      rise += costs[newcomer] - costs[seating_[seat]];
    }
    return rise;
  }

  int size_;
  Seating seating_;
  MeetingCosts costs_;
};

// The best of a table plays with the weakest, unless that repeats a partnership.
void choose_partners(Seating& seating, const Tally& past) {
  for (auto seat = seating.begin(); seat != seating.end(); seat += 4) {
    const std::array<std::array<int, 4>, 3> splits{{{seat[0], seat[1], seat[3], seat[2]},
                                                    {seat[0], seat[1], seat[2], seat[3]},
                                                    {seat[0], seat[2], seat[1], seat[3]}}};
    const auto partnered = [&](const std::array<int, 4>& split) {
      return past.between(split[0], split[2]).partnered +
             past.between(split[1], split[3]).partnered;
    };
    std::ranges::copy(*std::ranges::min_element(splits, {}, partnered), seat);
  }
}

}  // namespace

Seating pair_swiss(const Tally& past, const std::vector<Points>& scores, int rounds,
                   Random& random) {
  SwissSearch search(past, scores);
  Seating seating = search.best(random);
  seating = clear_of_dead_ends(seating, past, rounds, search.costs(), random);
  const int size = past.table_size();
  put_leaders_first(seating, size);
  if (past.kind() == TableKind::Partners) choose_partners(seating, past);
  // Otherwise the leader of each table would be Red whenever the colours are even.
  for (auto seat = seating.begin(); seat != seating.end(); seat += size) {
    std::rotate(seat, seat + random.below(size), seat + size);
  }
  return with_balanced_colours({seating}, past, random).front();
}

}  // namespace sakkok::tournament
