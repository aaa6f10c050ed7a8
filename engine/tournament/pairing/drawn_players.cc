#include "engine/tournament/pairing/drawn_players.h"

#include <algorithm>
#include <set>

namespace sakkok::tournament {
namespace {

// The two of a fixed pair take turns at the side's first colour.
void seat_pair(const Entrant& pair, int side, const std::vector<Round>& past, Table& table) {
  AccountId first = pair.id;
  AccountId second = pair.partner == AccountId{} ? pair.id : pair.partner;
  int lead = 0;
  for (const Round& round : past) {
    for (const Table& earlier : round.tables) {
      if (earlier.seats[side].player == first) ++lead;
      if (earlier.seats[side].player == second) --lead;
    }
  }
  if (lead > 0) std::swap(first, second);
  table.seats[side].player = first;
  table.seats[side + 2].player = second;
}

}  // namespace

DrawnPlayers::DrawnPlayers(const Championship& championship, const EntryList& entries,
                           std::vector<AccountId> entrants, int computers)
    : championship_(&championship),
      entries_(&entries),
      entrants_(std::move(entrants)),
      computers_(computers) {
  for (int player = 0; player < std::ssize(entrants_); ++player) {
    numbers_[entrants_[player]] = player;
  }
}

DrawnPlayers DrawnPlayers::of_round(const Championship& championship, const EntryList& entries,
                                    const Round& round) {
  std::set<AccountId> entrants;
  int computers = 0;
  for (const AccountId resting : round.forced_byes) entrants.insert(entries.entrant_of(resting));
  for (const Table& table : round.tables) {
    for (int seat = 0; seat < entrants_per_table(championship.settings.format); ++seat) {
      const AccountId entrant = entries.entrant_of(table.seats[seat].player);
      if (entrant == kComputer) ++computers;
      entrants.insert(entrant);
    }
  }
  entrants.erase(kComputer);
  return {championship, entries, {entrants.begin(), entrants.end()}, computers};
}

TableKind DrawnPlayers::kind() const {
  if (has_fixed_pairs(championship_->settings.format)) return TableKind::Pairs;
  return has_partners(championship_->settings.variant) ? TableKind::Partners
                                                       : TableKind::AllAgainstAll;
}

AccountId DrawnPlayers::entrant(int player) const {
  return player < std::ssize(entrants_) ? entrants_[player] : kComputer;
}

int DrawnPlayers::number_of(AccountId person) const {
  const auto found = numbers_.find(entries_->entrant_of(person));
  return found == numbers_.end() ? kVacant : found->second;
}

bool DrawnPlayers::operator==(const DrawnPlayers& other) const {
  return entrants_ == other.entrants_ && computers_ == other.computers_;
}

Tally DrawnPlayers::tally(std::span<const Round> rounds) const {
  const auto numbers_of = [&](const std::vector<AccountId>& people) {
    std::vector<int> numbers(people.size());
    std::ranges::transform(people, numbers.begin(), [&](AccountId id) { return number_of(id); });
    std::erase(numbers, kVacant);
    return numbers;
  };
  Tally tally(kind(), size());
  for (const std::vector<AccountId>& group : championship_->keep_apart) {
    const std::vector<int> members = numbers_of(group);
    for (const int a : members) {
      for (const int b : members) {
        if (a != b) tally.between(a, b).kept_apart = true;
      }
    }
  }
  for (const Round& round : rounds) {
    tally.add_tables(seating_of(round));
    tally.add_byes(numbers_of(round.forced_byes));
  }
  return tally;
}

Seating DrawnPlayers::seating_of(const Round& round) const {
  Seating seating;
  // Computer players are alike, so they are numbered as they come.
  int computer = static_cast<int>(entrants_.size());
  for (const Table& table : round.tables) {
    for (int seat = 0; seat < seats_per_table(kind()); ++seat) {
      const AccountId person = table.seats[seat].player;
      const bool is_computer = entries_->find(person) == nullptr && computer < size();
      seating.push_back(is_computer ? computer++ : number_of(person));
    }
  }
  return seating;
}

Seating DrawnPlayers::adopt(Seating seating, const DrawnPlayers& from) const {
  for (int& player : seating) {
    if (const auto computer = player - std::ssize(from.entrants_); computer >= 0) {
      player = computer < computers_ ? static_cast<int>(entrants_.size() + computer) : kVacant;
    } else {
      player = number_of(from.entrant(player));
    }
  }
  return seating;
}

Round DrawnPlayers::round_of(const Seating& seating) const {
  const int table_size = seats_per_table(kind());
  Round round;
  round.tables.resize(seating.size() / table_size);
  for (int seat = 0; seat < std::ssize(seating); ++seat) {
    Table& table = round.tables[seat / table_size];
    const Entrant* seated = entries_->find(entrant(seating[seat]));
    if (seated == nullptr) continue;
    if (kind() == TableKind::Pairs) {
      seat_pair(*seated, seat % table_size, championship_->rounds, table);
    } else {
      table.seats[seat % table_size].player = seated->id;
    }
  }
  for (const int player : unseated(seating, size())) round.forced_byes.push_back(entrant(player));
  return round;
}

std::vector<AccountId> still_taking_part(std::span<const Round> rounds, const EntryList& entries) {
  std::set<AccountId> found;
  const auto add = [&](AccountId person) {
    const Entrant* entrant = entries.find(person);
    if (entrant != nullptr && !entrant->withdrawn) found.insert(entrant->id);
  };
  for (const Round& round : rounds) {
    std::ranges::for_each(round.forced_byes, add);
    std::ranges::for_each(round.requested_byes, add);
    for (const Table& table : round.tables) std::ranges::for_each(table.seats, add, &Seat::player);
  }
  return {found.begin(), found.end()};
}

}  // namespace sakkok::tournament
