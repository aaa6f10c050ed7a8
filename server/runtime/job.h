#pragma once

#include <deque>
#include <exception>
#include <variant>

#include "server/runtime/transaction.h"

namespace sakkok::server {

// A job must be quick, as every game waits for it, and may run again after a rollback.
using Job = std::function<void(Transaction&)>;
// Null means that the job is committed.
using Completion = std::function<void(const std::exception_ptr&)>;

enum class Lane {
  // What happens at a table. It goes first, and runs as of the moment at which it arrived.
  Play,
  // Everything else.
  Desk,
};

struct Timer {
  std::variant<Instant, WallTime> due;
  std::uint64_t serial = 0;
};

// A job from its arrival until its answer.
struct PendingJob {
  Job job;
  Completion completion;  // empty for the server's own work
  Lane lane = Lane::Desk;
  std::optional<Timer> timer;  // set when a timer posted it
  Instant now;
  std::optional<Transaction> transaction;
  std::exception_ptr failure;
  bool is_second_try = false;
};

// The jobs that share a commit.
using Batch = std::deque<PendingJob>;

}  // namespace sakkok::server
