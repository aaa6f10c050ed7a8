// What the writer does when a commit fails, or the database goes away.
#include <utility>

#include "base/translate.h"
#include "server/runtime/log.h"
#include "server/runtime/writer.h"

namespace sakkok::server {
namespace {

using Reconnection = WritingConnection::Reconnection;

constexpr Millis kReconnectPause{200};

// The database's own words are for the log: a player needs to know only that nothing is lost.
Error refusal_during(const db::Outage& outage) {
  return {Cause::Unavailable,
          outage.disk_full()
              ? tr("The server's disk is full. All clocks stand until there is room again.")
              : tr("The server's database is away. All clocks stand until it is back.")};
}

}  // namespace

// A deferred constraint, or a statement that was left for later, fails the whole commit. So each
// job gets a second try, with a commit of its own.
void Writer::retry_each_alone(Batch& batch) {
  const std::exception_ptr failure = std::current_exception();
  roll_back(batch);
  if (!connection_.abandon()) throw db::Outage("another server has begun a term");
  for (PendingJob& pending : batch) {
    Batch alone;
    alone.push_back(std::move(pending));
    if (std::exchange(alone.front().is_second_try, true)) {
      alone.front().failure = failure;
      complete(alone);
    } else {
      // An outage during an earlier one has set the time back.
      alone.front().now = std::min(alone.front().now, clock_.now());
      process(alone);
    }
  }
}

void Writer::ride_out(const db::Outage& reported, Batch& batch) {
  const db::Outage outage = connection_.lose(reported);
  log_error("database away", {{"cause", outage.what()}});
  clock_.stop_at(connection_.stored_time());
  queue_.refuse_requests([outage] { return refusal_during(outage); });
  // A batch whose commit may have happened gets no answer before the database has been asked.
  const bool in_doubt = connection_.is_commit_in_doubt();
  Batch nothing;
  put_back(in_doubt ? nothing : batch);
  alarms_.outage(refusal_during(outage));

  Reconnection outcome = reconnect(outage.disk_full() && !in_doubt);
  if (outcome == Reconnection::DoneAndCommitted) {
    clock_.stop_at(connection_.stored_time());
    complete(batch);
  } else {
    put_back(batch);
  }
  // The doubtful batch had its answer first, as room on the disk may take hours to come.
  if (outcome != Reconnection::Failed && in_doubt && outage.disk_full()) {
    connection_.close();
    outcome = reconnect(true);
  }
  if (outcome == Reconnection::Failed) return;
  log_info("database back");
  queue_.refuse_requests(nullptr);
}

// It fails only when the writer stops.
Reconnection Writer::reconnect(bool needs_disk_space) {
  try {
    do {
      const Reconnection outcome = connection_.reconnect(needs_disk_space);
      if (outcome != Reconnection::Failed) return outcome;
    } while (!queue_.wait_for_stop(kReconnectPause));
  } catch (const WritingConnection::Superseded& cause) {
    log_error("giving up", {{"cause", cause.what()}});
    queue_.stop();
    alarms_.superseded(cause);
  }
  return Reconnection::Failed;
}

void Writer::put_back(Batch& batch) {
  roll_back(batch);
  queue_.put_back(batch);
}

}  // namespace sakkok::server
