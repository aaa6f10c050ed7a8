// How a batch of jobs becomes a commit.
#include "server/runtime/writer.h"

#include <algorithm>
#include <future>

#include "server/runtime/log.h"

namespace sakkok::server {
namespace {

// A move that arrives meanwhile waits for the batch's commit, and the jobs in it for each other.
constexpr Millis kLongestDeskBatch{5};

void undo_in_memory(PendingJob& pending) {
  if (!pending.transaction) return;
  const auto& callbacks = pending.transaction->rollback_callbacks;
  std::for_each(callbacks.rbegin(), callbacks.rend(), [](const auto& callback) { callback(); });
  pending.transaction.reset();
}

void log_failure(std::string_view what, const std::exception_ptr& failure) {
  try {
    std::rethrow_exception(failure);
  } catch (const std::exception& thrown) {
    log_error(what, {{"cause", thrown.what()}});
  }
}

void tell_of_commit(const Transaction& transaction) {
  for (const auto& callback : transaction.commit_callbacks) {
    try {
      callback();
    } catch (const std::exception&) {
      log_failure("telling of a commit failed", std::current_exception());
    }
  }
}

}  // namespace

Writer::Writer(Database& database, std::unique_ptr<db::Connection> connection,
               const TimeSource& time, Alarms alarms)
    : time_(time),
      alarms_(std::move(alarms)),
      connection_(database, std::move(connection)),
      clock_(time, connection_.stored_time()),
      queue_(clock_, time),
      thread_([this] {
        while (std::optional<Batch> batch = queue_.wait_for_batch()) process(*batch);
      }) {}

void Writer::run(Job job) {
  const auto done = std::make_shared<std::promise<void>>();
  submit(std::move(job), [done](const std::exception_ptr& failure) {
    failure ? done->set_exception(failure) : done->set_value();
  });
  done->get_future().get();
}

void Writer::wait_until_idle() {
  try {
    // First in its batch, and with nothing behind it, a job is the last one.
    for (bool last = false; !last;) {
      run([&](Transaction&) { last = jobs_done_in_batch_ == 0 && queue_.count_waiting() == 0; });
    }
  } catch (const Error&) {
    // During an outage nothing runs.
  }
}

void Writer::stop() {
  queue_.stop();
  if (thread_.joinable()) thread_.join();
  Batch nothing;
  put_back(nothing);
  connection_.close();
}

void Writer::process(Batch& batch) {
  if (!connection_.is_open()) return put_back(batch);
  try {
    execute(batch);
    try {
      // After a crash the games go on from here, so nobody pays for the time that a job has waited.
      connection_.commit(batch.empty() ? queue_.next_time() : batch.back().now);
    } catch (const db::Outage&) {
      throw;
    } catch (const Error&) {
      return retry_each_alone(batch);
    }
  } catch (const db::Outage& outage) {
    return ride_out(outage, batch);
  } catch (const Error& failure) {
    return ride_out(db::Outage(failure.what()), batch);
  }
  complete(batch);
}

void Writer::execute(Batch& batch) {
  const auto enough = std::chrono::steady_clock::now() + kLongestDeskBatch;
  db::Connection& db = connection_.db();
  connection_.begin();
  for (jobs_done_in_batch_ = 0; jobs_done_in_batch_ < batch.size(); ++jobs_done_in_batch_) {
    PendingJob& pending = batch[jobs_done_in_batch_];
    const bool is_first = jobs_done_in_batch_ == 0;
    if (!is_first) db::begin_next_job(db);
    pending.failure = nullptr;
    pending.transaction.emplace(Transaction{{db, pending.now, time_.wall()}});
    try {
      pending.job(*pending.transaction);
    } catch (const db::Outage&) {
      throw;
    } catch (...) {
      pending.failure = std::current_exception();
    }
    if (pending.failure || pending.transaction->discarded) {
      undo_in_memory(pending);
      is_first ? db::undo_first_job(db) : db::undo_next_job(db);
    }
    if (pending.lane == Lane::Desk && !pending.is_second_try &&
        std::chrono::steady_clock::now() < enough)
      queue_.extend(batch);
  }
}

void Writer::complete(Batch& batch) {
  for (PendingJob& pending : batch) {
    if (pending.transaction) tell_of_commit(*pending.transaction);
    if (pending.transaction && pending.transaction->next_job) {
      submit(std::move(pending.transaction->next_job), std::move(pending.completion));
    } else if (pending.completion) {
      pending.completion(pending.failure);
    } else if (pending.failure) {
      log_failure("job failed", pending.failure);
    }
  }
}

void Writer::roll_back(Batch& batch) {
  std::for_each(batch.rbegin(), batch.rend(), undo_in_memory);
}

}  // namespace sakkok::server
