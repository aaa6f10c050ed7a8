#pragma once

#include "tests/bench/samples.h"
#include "tests/end_to_end/harness/test_club.h"

namespace sakkok::bench {

// A move's unavoidable work and nothing else: four players on the window's network code, and a
// process that answers one's call by committing a row and writing to the streams of all four.
class BareMove {
 public:
  // It uses the club's certificate and database.
  explicit BareMove(const end_to_end::TestClub& club);
  ~BareMove();

  // Adds so many samples, each from the sending until all four have the message.
  void measure(int times);

  Samples moves;

 private:
  void send();
  void on_message();

  end_to_end::ChildProcess server_;
  std::deque<client::Connection> players_;
  std::deque<client::Subscription> streams_;
  std::atomic<int> messages_ = 0;
  std::atomic<int> moves_left_ = 0;
  std::optional<Stopwatch> in_flight_;
  client::Subscription timer_;
};

}  // namespace sakkok::bench
