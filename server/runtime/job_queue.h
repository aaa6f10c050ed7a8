#pragma once

#include <condition_variable>
#include <mutex>

#include "server/runtime/play_clock.h"
#include "server/runtime/timers.h"

namespace sakkok::server {

// What waits for the writer, and in which order it gets it. Thread-safe.
//
// No job runs as of a later time than the arrival of the first job that waits in the play lane. So
// a move counts from its arrival, and no flag falls while a move that came in time is waiting.
class JobQueue {
 public:
  JobQueue(PlayClock& clock, const TimeSource& time) : clock_(clock), time_(time) {}

  // While requests are refused, one gets its refusal at once. The server's own work waits.
  void add(PendingJob pending);
  Timer add_timer(Instant due, Job job);
  Timer add_timer(WallTime due, Job job);
  void cancel(const Timer& timer);
  void after_each_interruption(Job job);

  // Waits for the jobs of one lane, but no longer than a heartbeat: the batch may be empty. Nothing
  // once the queue is stopped.
  std::optional<Batch> wait_for_batch();
  // Adds another job to a batch of desk work, unless a table is waiting.
  void extend(Batch& batch);
  // The time as of which the next job would run.
  Instant next_time();
  // Also the timers that are due.
  int count_waiting();

  // Until it is lifted, with nothing. It is called in the language of whoever is refused.
  void refuse_requests(std::function<Error()> refusal);
  // Takes back a batch that was not committed. Its requests, and those in the queue, are refused;
  // its timers wait for their time again, and the server's other jobs for the database.
  void put_back(Batch& batch);

  void stop();
  // Whether it was stopped in that time.
  bool wait_for_stop(Millis time);

 private:
  // These need the lock.
  Instant tick();
  Instant next_time(Instant now) const { return play_.empty() ? now : play_.front().now; }
  bool has_play(Instant now) const { return !play_.empty() || play_timers_.is_due(now); }
  void take_play(Batch& batch, Instant now);
  void take_desk(Batch& batch, Instant now);

  PlayClock& clock_;
  const TimeSource& time_;

  std::mutex mutex_;
  std::condition_variable changed_;
  Batch play_;
  Batch desk_;
  Timers<Instant> play_timers_;
  Timers<WallTime> wall_timers_;
  std::uint64_t last_serial_ = 0;
  std::vector<Job> interruption_jobs_;
  int play_batches_in_a_row_ = 0;
  std::function<Error()> refusal_;
  bool stopped_ = false;
};

}  // namespace sakkok::server
