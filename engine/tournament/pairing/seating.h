#pragma once

#include <array>
#include <cstdint>
#include <vector>

// The searches know nothing of accounts: their players are numbered from 0, and a fixed pair is one
// player.
namespace sakkok::tournament {

enum class TableKind {
  AllAgainstAll,
  Partners,  // seats 0 and 2 against seats 1 and 3
  Pairs,     // two seats: Red with Green, and White with Dark
};

constexpr int seats_per_table(TableKind kind) { return kind == TableKind::Pairs ? 2 : 4; }

// One round: the players in seat order, table after table. Whoever is missing has a bye.
using Seating = std::vector<int>;
using Plan = std::vector<Seating>;
inline constexpr int kVacant = -1;

// What two players have had to do with each other.
struct Relation {
  std::uint8_t opposed = 0;
  std::uint8_t partnered = 0;
  std::uint8_t shared_byes = 0;
  bool kept_apart = false;

  int met() const { return opposed + partnered; }
};

// The counts that a fair draw keeps even.
class Tally {
 public:
  struct Player {
    std::array<int, 4> colours{};  // games in each seat
    int games = 0;
    int byes = 0;  // forced ones
  };

  Tally(TableKind kind, int players);

  TableKind kind() const { return kind_; }
  int size() const { return static_cast<int>(players_.size()); }
  int table_size() const { return seats_per_table(kind_); }
  int seats() const { return size() - size() % table_size(); }
  // Of two seats at one table.
  bool are_partners(int seat, int other) const {
    return kind_ == TableKind::Partners && (seat ^ other) == 2;
  }

  bool is_blank() const { return blank_; }
  const Player& player(int index) const { return players_[index]; }
  const Relation& between(int a, int b) const { return relations_[index_of_pair(a, b)]; }
  Relation& between(int a, int b) { return relations_[index_of_pair(a, b)]; }
  // One for each two players.
  const std::vector<Relation>& relations() const { return relations_; }

  // Seats may be vacant.
  void add_tables(const Seating& seating);
  void add_byes(const std::vector<int>& resting);

 private:
  static int index_of_pair(int a, int b) {
    const int high = a > b ? a : b;
    return high * (high - 1) / 2 + (a + b - high);
  }

  TableKind kind_;
  bool blank_ = true;
  std::vector<Player> players_;
  std::vector<Relation> relations_;
};

// 0, 1, ... count - 1.
std::vector<int> numbers_below(int count);

std::vector<Seating> split_into_tables(const Seating& seating, int table_size);

// The players below `players` who have no seat.
std::vector<int> unseated(const Seating& seating, int players);

// Puts label[p] in the place of each player p.
Plan relabelled(Plan plan, const std::vector<int>& label);

}  // namespace sakkok::tournament
