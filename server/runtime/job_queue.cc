#include "server/runtime/job_queue.h"

#include "base/translate.h"
#include "server/runtime/log.h"

namespace sakkok::server {
namespace {

// An empty batch keeps the stored time fresh, and notices an outage.
constexpr Millis kHeartbeat{500};
// PostgreSQL slows down beyond 64 savepoints in a transaction.
constexpr std::size_t kLargestBatch = 60;
// Then desk work gets a turn, however busy the tables are.
constexpr int kMostPlayBatchesInARow = 4;

}  // namespace

void JobQueue::add(PendingJob pending) {
  std::unique_lock lock(mutex_);
  if (pending.completion && (refusal_ || stopped_)) {
    const Error refusal =
        refusal_ ? refusal_() : Error(Cause::Unavailable, tr("The server is stopping."));
    lock.unlock();
    return pending.completion(std::make_exception_ptr(refusal));
  }
  if (stopped_) return;
  pending.now = clock_.now();
  (pending.lane == Lane::Play ? play_ : desk_).push_back(std::move(pending));
  lock.unlock();
  changed_.notify_one();
}

Timer JobQueue::add_timer(Instant due, Job job) {
  const std::scoped_lock lock(mutex_);
  play_timers_.add(due, ++last_serial_, std::move(job));
  changed_.notify_one();
  return {due, last_serial_};
}

Timer JobQueue::add_timer(WallTime due, Job job) {
  const std::scoped_lock lock(mutex_);
  wall_timers_.add(due, ++last_serial_, std::move(job));
  changed_.notify_one();
  return {due, last_serial_};
}

void JobQueue::cancel(const Timer& timer) {
  const std::scoped_lock lock(mutex_);
  play_timers_.cancel(timer);
  wall_timers_.cancel(timer);
}

void JobQueue::after_each_interruption(Job job) {
  const std::scoped_lock lock(mutex_);
  interruption_jobs_.push_back(std::move(job));
}

Instant JobQueue::tick() {
  const Instant now = clock_.tick();
  if (clock_.take_interruption()) {
    log_info("clocks run again");
    // What arrived in the time that is left out has arrived when that began.
    for (PendingJob& pending : play_) pending.now = std::min(pending.now, now);
    for (auto job = interruption_jobs_.rbegin(); job != interruption_jobs_.rend(); ++job) {
      play_.push_front({.job = *job, .lane = Lane::Play, .now = next_time(now)});
    }
  }
  while (wall_timers_.is_due(time_.wall())) desk_.push_back(wall_timers_.take_next());
  return now;
}

std::optional<Batch> JobQueue::wait_for_batch() {
  std::unique_lock lock(mutex_);
  const auto heartbeat = std::chrono::steady_clock::now() + kHeartbeat;
  while (!stopped_) {
    const Instant now = tick();
    Batch batch;
    if (has_play(now) && (desk_.empty() || ++play_batches_in_a_row_ <= kMostPlayBatchesInARow)) {
      take_play(batch, now);
    } else if (!desk_.empty()) {
      take_desk(batch, now);
    }
    const auto real_now = std::chrono::steady_clock::now();
    if (!batch.empty() || real_now >= heartbeat) return batch;
    const Millis to_timer = play_timers_.next_due().value_or(now + kHeartbeat) - now;
    changed_.wait_until(lock, std::min(heartbeat, real_now + std::min(to_timer, kHeartbeat)));
  }
  return std::nullopt;
}

// A timer takes its place among the arrivals by its time.
void JobQueue::take_play(Batch& batch, Instant now) {
  while (has_play(now) && batch.size() < kLargestBatch) {
    if (play_timers_.is_due(next_time(now))) {
      PendingJob& due = batch.emplace_back(play_timers_.take_next());
      due.lane = Lane::Play;
      due.now = next_time(now);
    } else {
      batch.push_back(std::move(play_.front()));
      play_.pop_front();
    }
  }
}

void JobQueue::take_desk(Batch& batch, Instant now) {
  batch.emplace_back(std::move(desk_.front())).now = next_time(now);
  desk_.pop_front();
  play_batches_in_a_row_ = 0;
}

void JobQueue::extend(Batch& batch) {
  const std::scoped_lock lock(mutex_);
  const Instant now = tick();
  if (!has_play(now) && !desk_.empty() && batch.size() < kLargestBatch) take_desk(batch, now);
}

Instant JobQueue::next_time() {
  const std::scoped_lock lock(mutex_);
  return next_time(tick());
}

int JobQueue::count_waiting() {
  const std::scoped_lock lock(mutex_);
  const int timers =
      (play_timers_.is_due(clock_.now()) ? 1 : 0) + (wall_timers_.is_due(time_.wall()) ? 1 : 0);
  return static_cast<int>(play_.size() + desk_.size()) + timers;
}

void JobQueue::refuse_requests(std::function<Error()> refusal) {
  const std::scoped_lock lock(mutex_);
  refusal_ = std::move(refusal);
}

void JobQueue::put_back(Batch& batch) {
  Batch refused;
  {
    const std::scoped_lock lock(mutex_);
    for (Batch* lane : {&play_, &desk_}) {
      for (PendingJob& pending : std::exchange(*lane, {})) batch.push_back(std::move(pending));
    }
    for (PendingJob& pending : batch) {
      if (const Instant* due =
              pending.timer ? std::get_if<Instant>(&pending.timer->due) : nullptr) {
        play_timers_.add(*due, pending.timer->serial, std::move(pending.job));
      } else {
        (pending.completion           ? refused
         : pending.lane == Lane::Play ? play_
                                      : desk_)
            .push_back(std::move(pending));
      }
    }
  }
  batch.clear();
  for (PendingJob& pending : refused) add(std::move(pending));
}

void JobQueue::stop() {
  const std::scoped_lock lock(mutex_);
  stopped_ = true;
  changed_.notify_all();
}

bool JobQueue::wait_for_stop(Millis time) {
  std::unique_lock lock(mutex_);
  return changed_.wait_for(lock, time, [&] { return stopped_; });
}

}  // namespace sakkok::server
