#pragma once

#include <map>

#include "server/runtime/job.h"

namespace sakkok::server {

// Jobs that wait for a time: the games' (Instant) or the calendar's (WallTime).
template <typename Time>
class Timers {
 public:
  void add(Time due, std::uint64_t serial, Job job) {
    jobs_.emplace(std::pair(due, serial), std::move(job));
  }

  // Does nothing to a timer of the other kind of time.
  void cancel(const Timer& timer) {
    if (const Time* due = std::get_if<Time>(&timer.due)) jobs_.erase({*due, timer.serial});
  }

  std::optional<Time> next_due() const {
    return jobs_.empty() ? std::nullopt : std::optional(jobs_.begin()->first.first);
  }
  bool is_due(Time now) const { return !jobs_.empty() && jobs_.begin()->first.first <= now; }

  PendingJob take_next() {
    auto node = jobs_.extract(jobs_.begin());
    return {.job = std::move(node.mapped()), .timer = Timer{node.key().first, node.key().second}};
  }

 private:
  std::map<std::pair<Time, std::uint64_t>, Job> jobs_;
};

}  // namespace sakkok::server
