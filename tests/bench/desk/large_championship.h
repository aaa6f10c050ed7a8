#pragma once

#include <random>

#include "api/rounds.h"
#include "tests/bench/samples.h"
#include "tests/end_to_end/harness/shell_user.h"

namespace sakkok::bench {

// A Swiss championship on wooden boards, and what its arbiter does to it, by the calls that the
// window makes.
class LargeChampionship {
 public:
  LargeChampionship(end_to_end::TestClub& club, int rounds);

  // Every other name is Cyrillic. The names are invented.
  void import_players(int count, bool preview = false);
  // So many requests are on their way at once.
  void check_in_all(int at_once);
  void check_in(std::size_t player);
  void draw();
  void swap_seats();
  void start();
  // With a reason, so that each is a line of the ruling log.
  void enter_result(int table);
  // From that table on, four at a time.
  void enter_results(int first_table = 1);
  void annul();
  void export_document(const std::string& document);
  void audit();

  ChampionshipId id() const { return id_; }
  int round() const { return round_; }
  int tables() const { return static_cast<int>(players_.size()) / 4; }

 private:
  client::Connection& arbiter_;
  end_to_end::ShellUser shell_;
  ChampionshipId id_;
  std::vector<AccountId> players_;
  int round_ = 0;
};

}  // namespace sakkok::bench
