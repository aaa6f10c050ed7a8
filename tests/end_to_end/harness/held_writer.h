#pragma once

#include "tests/end_to_end/harness/test_club.h"

namespace sakkok::end_to_end {

// Holds the server's writer up by a lock in its database, as a slow disk or a long job would.
class HeldWriter {
 public:
  // Every commit needs this table, so the writer is caught within half a second.
  static constexpr const char* kAtOnce = "LOCK TABLE writer";
  static constexpr const char* kAtTheNextEvent = "LOCK TABLE game_events IN EXCLUSIVE MODE";

  // `lock` is the statement that takes the lock.
  HeldWriter(const TestClub& club, const std::string& lock);

  void wait_until_caught();
  void release() { holder_->script("ROLLBACK"); }

 private:
  std::unique_ptr<db::Connection> holder_;
};

}  // namespace sakkok::end_to_end
