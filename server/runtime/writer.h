#pragma once

#include <condition_variable>
#include <deque>
#include <map>
#include <thread>
#include <variant>

#include "db/stores/writer_store.h"
#include "server/runtime/database.h"
#include "server/runtime/play_clock.h"
#include "server/runtime/transaction.h"

namespace sakkok::server {

// The one thread that changes the club. It runs jobs one after another, so they need no locks, and
// the jobs that are waiting together share a commit. A job must be quick, as every game waits for
// it, and may run again after a rollback. Every method can be called from any thread.
class Writer {
 public:
  using Job = std::function<void(Transaction&)>;
  // Null means that the job is committed.
  using Completion = std::function<void(const std::exception_ptr&)>;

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
  void submit(Job job, Completion completion);
  // Waits for the commit, and throws what the job threw. Never call it from a job.
  void run(Job job);
  // For the server's own work: it waits out an outage, and a failure is logged.
  void post(Job job);

  // Posts the job when the time has come. A job that is due already cannot be cancelled, so it
  // should check that its reason still holds.
  struct Timer {
    std::variant<Instant, WallTime> due;
    std::uint64_t serial = 0;
  };
  Timer at(Instant due, Job job);
  Timer at(WallTime due, Job job);
  void cancel(const Timer& timer);

  // Posts the job whenever time has been left out: after an outage, a freeze or a sleep.
  void after_each_interruption(Job job);

  Instant now() const { return clock_.now(); }
  WallTime wall_now() const { return time_.wall(); }

  // Waits until no job is queued or due, or there is an outage. Tests call it after moving time.
  void wait_until_idle();
  void stop();

 private:
  struct Pending {
    Job job;
    Completion completion;       // empty when posted
    std::optional<Timer> timer;  // set when a timer posted it
    std::optional<Transaction> transaction;
    std::exception_ptr failure;
    bool is_second_try = false;
  };
  using Batch = std::deque<Pending>;
  template <typename Time>
  using Timers = std::map<std::pair<Time, std::uint64_t>, Job>;

  void work_until_stopped();
  bool wait_for_batch(Batch& batch);
  void queue_due_timers();
  void process(Batch& batch);
  void execute(Batch& batch);
  void isolate_failed_commit(Batch& batch);
  void ride_out(const db::Outage& reported, Batch& batch,
                const std::optional<db::WriterState>& in_doubt);
  std::optional<db::WriterState> reconnect(bool disk_was_full);
  std::nullopt_t give_up(const std::string& cause);
  void put_back(Batch& batch);
  static void roll_back(Pending& pending);
  static void complete(Batch& batch);

  Database& database_;
  const TimeSource& time_;
  Alarms alarms_;
  std::unique_ptr<db::Connection> connection_;
  db::WriterState stored_;
  std::int64_t last_lasting_commit_ = 0;
  PlayClock clock_;

  std::mutex mutex_;
  std::condition_variable changed_;
  Batch queue_;
  Timers<Instant> play_timers_;
  Timers<WallTime> wall_timers_;
  std::uint64_t last_serial_ = 0;
  std::vector<Job> interruption_jobs_;
  std::size_t batch_size_ = 0;
  std::optional<db::Outage> outage_;
  bool stopped_ = false;
  std::jthread thread_;
};

}  // namespace sakkok::server
