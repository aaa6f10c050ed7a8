#pragma once

#include <deque>

#include "api/championships.h"
#include "tests/bench/load/busy_table.h"
#include "tests/end_to_end/harness/test_club.h"

namespace sakkok::bench {

// The shipped server, with friendly games that the benchmark plays.
class Hall {
 public:
  // The players' logins are p0, p1, ...
  explicit Hall(int players);
  ~Hall();

  // Adds tables until there are so many.
  void seat_tables(int count);
  // Or seats all the players in the first round of a public championship.
  api::Championship seat_championship();
  // Each table has its own moment within the interval.
  void play(Millis interval);
  void rest();

  end_to_end::TestClub club{{.real_time = true}};
  Tally tally;
  std::deque<BusyTable> tables;

 private:
  std::vector<std::pair<AccountId, std::string>> players_;  // with their tokens
  std::mt19937 random_{1};
};

void run_on_network_thread(const client::Task& task);
void await(const std::function<bool()>& condition);

// Process 0 is this one.
double peak_megabytes(int process);
double cpu_seconds(int process);
// Returns how many tables' connections fit.
int raise_file_limit();

}  // namespace sakkok::bench
