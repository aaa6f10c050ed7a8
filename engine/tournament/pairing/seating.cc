#include "engine/tournament/pairing/seating.h"

#include <numeric>

namespace sakkok::tournament {

Tally::Tally(TableKind kind, int players)
    : kind_(kind), players_(players), relations_(players * (players - 1) / 2) {}

void Tally::add_tables(const Seating& seating) {
  blank_ = false;
  for (int seat = 0; seat < std::ssize(seating); ++seat) {
    const int player = seating[seat];
    if (player == kVacant) continue;
    const int colour = seat % table_size();
    ++players_[player].colours[colour];
    ++players_[player].games;
    for (int other = seat - colour; other < seat; ++other) {
      if (seating[other] == kVacant || seating[other] == player) continue;
      Relation& relation = between(player, seating[other]);
      ++(are_partners(seat, other) ? relation.partnered : relation.opposed);
    }
  }
}

void Tally::add_byes(const std::vector<int>& resting) {
  for (const int player : resting) {
    ++players_[player].byes;
    for (const int other : resting) {
      if (other < player) ++between(player, other).shared_byes;
    }
  }
}

std::vector<int> numbers_below(int count) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

std::vector<Seating> split_into_tables(const Seating& seating, int table_size) {
  std::vector<Seating> tables;
  for (auto seat = seating.begin(); seat != seating.end(); seat += table_size) {
    tables.emplace_back(seat, seat + table_size);
  }
  return tables;
}

std::vector<int> unseated(const Seating& seating, int players) {
  std::vector<int> rest = numbers_below(players);
  for (const int player : seating) {
    if (player != kVacant) rest[player] = kVacant;
  }
  std::erase(rest, kVacant);
  return rest;
}

Plan relabelled(Plan plan, const std::vector<int>& label) {
  for (Seating& seating : plan) {
    for (int& player : seating) player = player == kVacant ? kVacant : label[player];
  }
  return plan;
}

}  // namespace sakkok::tournament
