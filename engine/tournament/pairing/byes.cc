#include "engine/tournament/pairing/byes.h"

#include <algorithm>
#include <tuple>

namespace sakkok::tournament {
namespace {

std::ptrdiff_t vacancies(const Seating& table) { return std::ranges::count(table, kVacant); }

std::vector<int> choose_byes(const std::vector<Seating>& tables, const Tally& tally,
                             Random& random) {
  // The outline suffers least from the bye of someone with few companions in it.
  std::vector<std::ptrdiff_t> companions(tally.size());
  int most_rounds = 0;
  for (const Seating& table : tables) {
    for (const int player : table) {
      if (player != kVacant) companions[player] = std::ssize(table) - vacancies(table);
    }
  }
  const auto rounds_of = [&](int player) {
    return tally.player(player).games + tally.player(player).byes;
  };
  std::vector<int> candidates = numbers_below(tally.size());
  for (const int player : candidates) most_rounds = std::max(most_rounds, rounds_of(player));
  random.shuffle(candidates);

  std::vector<int> resting;
  const auto claim_to_play = [&](int player) {
    // Two who always rest together would meet each other more often than anyone else.
    int shared_byes = 0;
    for (const int other : resting) shared_byes += tally.between(player, other).shared_byes;
    const bool just_arrived = rounds_of(player) == 0 && most_rounds > 0;
    return std::tuple(tally.player(player).byes, just_arrived, companions[player], shared_byes);
  };
  while (std::ssize(candidates) > tally.seats()) {
    const auto chosen = std::ranges::min_element(candidates, {}, claim_to_play);
    resting.push_back(*chosen);
    candidates.erase(chosen);
  }
  return resting;
}

Seating fill_outline(const Seating& outline, Tally& tally, Random& random) {
  std::vector<Seating> tables = split_into_tables(outline, tally.table_size());
  const std::vector<int> resting = choose_byes(tables, tally, random);
  for (Seating& table : tables) {
    for (const int player : resting) std::ranges::replace(table, player, kVacant);
  }
  std::ranges::stable_sort(tables, {}, vacancies);
  Seating seating;
  for (const Seating& table : tables) seating.insert(seating.end(), table.begin(), table.end());
  seating.resize(tally.seats(), kVacant);

  std::vector<int> standing = unseated(seating, tally.size());
  for (const int player : resting) std::erase(standing, player);
  random.shuffle(standing);
  for (int& player : seating) {
    if (player != kVacant) continue;
    player = standing.back();
    standing.pop_back();
  }
  tally.add_tables(seating);
  tally.add_byes(resting);
  return seating;
}

}  // namespace

Plan fill_outlines(const Plan& outlines, Tally past, Random& random) {
  Plan plan;
  for (const Seating& outline : outlines) plan.push_back(fill_outline(outline, past, random));
  return plan;
}

}  // namespace sakkok::tournament
