#pragma once

#include <thread>

#include "server/runtime/job_queue.h"
#include "server/runtime/writing_connection.h"

namespace sakkok::server {

// The one thread that changes the club. It runs jobs one after another, so they need no locks, and
// the jobs that are waiting together share a commit. Every method can be called from any thread.
class Writer {
 public:
  struct Alarms {
    // The database has gone away. The writer keeps trying to get it back.
    std::function<void(const Error&)> outage;
    // The database is not as this server left it, so all that the server remembers is void.
    std::function<void(const Error&)> superseded;
  };

  // The connection holds the write lock.
  Writer(Database& database, std::unique_ptr<db::Connection> connection, const TimeSource& time,
         Alarms alarms);
  ~Writer() { stop(); }

  // For a request: during an outage it fails at once, and the client tries again.
  void submit(Job job, Completion completion, Lane lane = Lane::Desk) {
    queue_.add({.job = std::move(job), .completion = std::move(completion), .lane = lane});
  }
  // Waits for the commit, and throws what the job threw. Never call it from a job.
  void run(Job job);
  // For the server's own work: it waits out an outage, and a failure is logged.
  void post(Job job, Lane lane = Lane::Desk) { submit(std::move(job), nullptr, lane); }

  // Posts the job when the time has come. A job that is due already cannot be cancelled, so it
  // should check that its reason still holds.
  Timer at(Instant due, Job job) { return queue_.add_timer(due, std::move(job)); }
  Timer at(WallTime due, Job job) { return queue_.add_timer(due, std::move(job)); }
  void cancel(const Timer& timer) { queue_.cancel(timer); }

  // Runs the job first whenever time has been left out: after an outage, a freeze or a sleep.
  void after_each_interruption(Job job) { queue_.after_each_interruption(std::move(job)); }

  Instant now() const { return clock_.now(); }
  WallTime wall_now() const { return time_.wall(); }

  // For tests. The first waits until no job is queued or due, or there is an outage.
  void wait_until_idle();
  int count_waiting_jobs() { return queue_.count_waiting(); }

  void stop();

 private:
  // writer.cc
  void process(Batch& batch);
  void execute(Batch& batch);
  void complete(Batch& batch);
  static void roll_back(Batch& batch);

  // writer_recovery.cc
  void retry_each_alone(Batch& batch);
  void ride_out(const db::Outage& reported, Batch& batch);
  WritingConnection::Reconnection reconnect(bool needs_disk_space);
  void put_back(Batch& batch);

  const TimeSource& time_;
  Alarms alarms_;
  WritingConnection connection_;
  PlayClock clock_;
  JobQueue queue_;
  std::size_t jobs_done_in_batch_ = 0;
  std::jthread thread_;
};

}  // namespace sakkok::server
