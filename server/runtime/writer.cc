#include "server/runtime/writer.h"

#include <algorithm>
#include <future>

#include "base/translate.h"
#include "server/runtime/log.h"

namespace sakkok::server {
namespace {

// An empty batch keeps the stored time fresh, and notices an outage.
constexpr Millis kHeartbeat{500};
constexpr Millis kReconnectPause{200};
// PostgreSQL slows down beyond 64 savepoints in a transaction.
constexpr std::size_t kLargestBatch = 60;

// The database's own words are for the log: a player needs to know only that nothing is lost.
Error refusal_during(const db::Outage& outage) {
  return {Cause::Unavailable,
          outage.disk_full()
              ? tr("The server's disk is full. All clocks stand until there is room again.")
              : tr("The server's database is away. All clocks stand until it is back.")};
}

std::string describe_failure(const std::exception_ptr& failure) {
  try {
    std::rethrow_exception(failure);
  } catch (const std::exception& thrown) {
    return thrown.what();
  }
}

}  // namespace

Writer::Writer(Database& database, std::unique_ptr<db::Connection> connection,
               const TimeSource& time, Alarms alarms)
    : database_(database),
      time_(time),
      alarms_(std::move(alarms)),
      connection_(std::move(connection)),
      stored_(db::begin_term(*connection_)),
      clock_(time, stored_.play_time) {
  if (!database_.is_private()) db::yield_when_silent(*connection_);
  thread_ = std::jthread([this] { work_until_stopped(); });
}

void Writer::submit(Job job, Completion completion) {
  std::unique_lock lock(mutex_);
  if (outage_ || stopped_) {
    const Error refusal = outage_ ? refusal_during(*outage_)
                                  : Error(Cause::Unavailable, tr("The server is stopping."));
    lock.unlock();
    return completion(std::make_exception_ptr(refusal));
  }
  queue_.push_back({.job = std::move(job), .completion = std::move(completion)});
  changed_.notify_one();
}

void Writer::run(Job job) {
  const auto done = std::make_shared<std::promise<void>>();
  submit(std::move(job), [done](const std::exception_ptr& failure) {
    failure ? done->set_exception(failure) : done->set_value();
  });
  done->get_future().get();
}

void Writer::post(Job job) {
  const std::scoped_lock lock(mutex_);
  if (!stopped_) queue_.push_back({.job = std::move(job)});
  changed_.notify_one();
}

Writer::Timer Writer::at(Instant due, Job job) {
  const std::scoped_lock lock(mutex_);
  play_timers_.emplace(std::pair(due, ++last_serial_), std::move(job));
  changed_.notify_one();
  return {due, last_serial_};
}

Writer::Timer Writer::at(WallTime due, Job job) {
  const std::scoped_lock lock(mutex_);
  wall_timers_.emplace(std::pair(due, ++last_serial_), std::move(job));
  changed_.notify_one();
  return {due, last_serial_};
}

void Writer::cancel(const Timer& timer) {
  const std::scoped_lock lock(mutex_);
  if (const auto* due = std::get_if<Instant>(&timer.due)) play_timers_.erase({*due, timer.serial});
  if (const auto* due = std::get_if<WallTime>(&timer.due)) wall_timers_.erase({*due, timer.serial});
}

void Writer::after_each_interruption(Job job) {
  const std::scoped_lock lock(mutex_);
  interruption_jobs_.push_back(std::move(job));
}

void Writer::wait_until_idle() {
  try {
    // Alone in its batch, and with nothing behind it, a job is the last one.
    for (bool last = false; !last;) {
      run([&](Transaction&) {
        const std::scoped_lock lock(mutex_);
        queue_due_timers();
        last = queue_.empty() && batch_size_ == 1;
      });
    }
  } catch (const Error&) {
    // During an outage nothing runs.
  }
}

void Writer::stop() {
  {
    const std::scoped_lock lock(mutex_);
    stopped_ = true;
  }
  changed_.notify_one();
  if (thread_.joinable()) thread_.join();
  Batch nothing;
  put_back(nothing);
  connection_.reset();
}

void Writer::work_until_stopped() {
  for (Batch batch; wait_for_batch(batch); batch.clear()) process(batch);
}

bool Writer::wait_for_batch(Batch& batch) {
  std::unique_lock lock(mutex_);
  const auto heartbeat = std::chrono::steady_clock::now() + kHeartbeat;
  while (!stopped_) {
    const Instant now = clock_.tick();
    if (clock_.take_interruption()) {
      log_info("clocks run again");
      for (const Job& job : interruption_jobs_) queue_.push_back({.job = job});
    }
    queue_due_timers();
    const auto real_now = std::chrono::steady_clock::now();
    if (!queue_.empty() || real_now >= heartbeat) break;
    const Millis to_timer =
        play_timers_.empty() ? kHeartbeat : play_timers_.begin()->first.first - now;
    changed_.wait_until(lock, std::min(heartbeat, real_now + std::min(to_timer, kHeartbeat)));
  }
  if (stopped_) return false;
  while (!queue_.empty() && batch.size() < kLargestBatch) {
    batch.push_back(std::move(queue_.front()));
    queue_.pop_front();
  }
  batch_size_ = batch.size();
  return true;
}

void Writer::queue_due_timers() {
  const auto queue_due = [&](auto& timers, auto now) {
    while (!timers.empty() && timers.begin()->first.first <= now) {
      auto node = timers.extract(timers.begin());
      queue_.push_back(
          {.job = std::move(node.mapped()), .timer = Timer{node.key().first, node.key().second}});
    }
  };
  queue_due(play_timers_, clock_.now());
  queue_due(wall_timers_, time_.wall());
}

void Writer::process(Batch& batch) {
  if (!connection_) return put_back(batch);
  std::optional<db::WriterState> closing;
  const std::int64_t writes_before = connection_->writes();
  bool lasting = false;
  try {
    execute(batch);
    lasting = connection_->writes() != writes_before;
    closing = {stored_.term, stored_.commits + 1, clock_.tick()};
    try {
      db::commit_batch(*connection_, *closing, lasting);
    } catch (const db::Outage&) {
      throw;
    } catch (const Error&) {
      closing.reset();
      return isolate_failed_commit(batch);
    }
  } catch (const db::Outage& outage) {
    return ride_out(outage, batch, closing);
  } catch (const Error& failure) {
    return ride_out(db::Outage(failure.what()), batch, std::nullopt);
  }
  stored_ = *closing;
  if (lasting) last_lasting_commit_ = stored_.commits;
  complete(batch);
}

void Writer::execute(Batch& batch) {
  db::begin_batch(*connection_);
  for (Pending& pending : batch) {
    const bool is_first = &pending == &batch.front();
    if (!is_first) db::begin_next_job(*connection_);
    pending.failure = nullptr;
    pending.transaction.emplace(Transaction{{*connection_, clock_.tick(), time_.wall()}});
    try {
      pending.job(*pending.transaction);
    } catch (const db::Outage&) {
      throw;
    } catch (...) {
      pending.failure = std::current_exception();
    }
    if (pending.failure || pending.transaction->discarded) {
      roll_back(pending);
      is_first ? db::undo_first_job(*connection_) : db::undo_next_job(*connection_);
    }
  }
}

// A deferred constraint, or a statement that was left for later, fails the whole commit. So each
// job gets a second try, with a commit of its own.
void Writer::isolate_failed_commit(Batch& batch) {
  const std::exception_ptr failure = std::current_exception();
  std::for_each(batch.rbegin(), batch.rend(), roll_back);
  db::abandon_batch(*connection_);
  if (db::writer_state(*connection_).term != stored_.term)
    throw db::Outage(describe_failure(failure));
  for (Pending& pending : batch) {
    Batch alone;
    alone.push_back(std::move(pending));
    if (std::exchange(alone.front().is_second_try, true)) {
      alone.front().failure = failure;
      complete(alone);
    } else {
      process(alone);
    }
  }
}

void Writer::ride_out(const db::Outage& reported, Batch& batch,
                      const std::optional<db::WriterState>& in_doubt) {
  // With no room for its log PostgreSQL does not say so: it ends.
  const db::Outage outage(reported.what(), reported.disk_full() || database_.is_out_of_space());
  log_error("database away", {{"cause", outage.what()}});
  clock_.stop_at(stored_.play_time);
  connection_.reset();
  {
    const std::scoped_lock lock(mutex_);
    outage_ = outage;
  }
  // A batch whose commit may have happened gets no answer before the database has been asked.
  Batch nothing;
  put_back(in_doubt ? nothing : batch);
  alarms_.outage(refusal_during(outage));

  std::optional<db::WriterState> found = reconnect(outage.disk_full() && !in_doubt);
  if (found && in_doubt && found->commits == in_doubt->commits) {
    stored_ = *in_doubt;
    clock_.stop_at(stored_.play_time);
    complete(batch);
  } else {
    put_back(batch);
  }
  // The doubtful batch had its answer first, as room on the disk may take hours to come.
  if (found && in_doubt && outage.disk_full()) {
    connection_.reset();
    found = reconnect(true);
  }
  if (!found) return;
  log_info("database back");
  const std::scoped_lock lock(mutex_);
  outage_.reset();
}

std::optional<db::WriterState> Writer::reconnect(bool disk_was_full) {
  while (true) {
    try {
      auto connection = database_.connect_for_writing();
      const bool locked = db::try_take_write_lock(*connection);
      // Read after the lock is taken: only then is the old connection's last commit settled.
      const db::WriterState found = db::writer_state(*connection);
      if (found.term != stored_.term)
        return give_up(tr("Another server has taken this club's database over."));
      if (locked && found.commits < last_lasting_commit_) {
        return give_up(
            tr("The database lacks changes that were committed: it is a replica that lagged, or an "
               "older copy. Start the server again to go on from there."));
      }
      if (locked) {
        if (disk_was_full) db::check_disk_space(*connection);
        if (!database_.is_private()) db::yield_when_silent(*connection);
        connection_ = std::move(connection);
        return found;
      }
    } catch (const std::exception&) {
      // Still away. The first failure is in the log.
    }
    std::unique_lock lock(mutex_);
    if (changed_.wait_for(lock, kReconnectPause, [&] { return stopped_; })) return std::nullopt;
  }
}

std::nullopt_t Writer::give_up(const std::string& cause) {
  log_error("giving up", {{"cause", cause}});
  {
    const std::scoped_lock lock(mutex_);
    stopped_ = true;
  }
  alarms_.superseded(Error(Cause::WrongState, cause));
  return std::nullopt;
}

// Undoes a batch that was not committed. Its requests, and those in the queue, are refused; its
// timers wait for their time again, and the other posted jobs for the database.
void Writer::put_back(Batch& batch) {
  std::for_each(batch.rbegin(), batch.rend(), roll_back);
  Batch refused;
  {
    const std::scoped_lock lock(mutex_);
    for (Pending& pending : std::exchange(queue_, {})) batch.push_back(std::move(pending));
    for (Pending& pending : batch) {
      const Instant* due = pending.timer ? std::get_if<Instant>(&pending.timer->due) : nullptr;
      if (due != nullptr) {
        play_timers_.emplace(std::pair(*due, pending.timer->serial), std::move(pending.job));
      } else {
        (pending.completion ? refused : queue_).push_back(std::move(pending));
      }
    }
  }
  batch.clear();
  for (Pending& pending : refused) submit({}, std::move(pending.completion));
}

void Writer::roll_back(Pending& pending) {
  if (!pending.transaction) return;
  const auto& callbacks = pending.transaction->rollback_callbacks;
  std::for_each(callbacks.rbegin(), callbacks.rend(), [](const auto& callback) { callback(); });
  pending.transaction.reset();
}

void Writer::complete(Batch& batch) {
  for (Pending& pending : batch) {
    if (pending.transaction) {
      for (const auto& callback : pending.transaction->commit_callbacks) {
        try {
          callback();
        } catch (const std::exception& failure) {
          log_error("telling of a commit failed", {{"cause", failure.what()}});
        }
      }
    }
    if (pending.completion) {
      pending.completion(pending.failure);
    } else if (pending.failure) {
      log_error("job failed", {{"cause", describe_failure(pending.failure)}});
    }
  }
}

}  // namespace sakkok::server
