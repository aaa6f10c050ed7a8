#pragma once

#include <condition_variable>
#include <mutex>

#include "base/time.h"

namespace sakkok::server {

class StopSignal {
 public:
  // From any thread.
  void raise() {
    const std::scoped_lock lock(mutex_);
    raised_ = true;
    changed_.notify_all();
  }

  // Whether it was raised in that time.
  bool wait_for(Millis time) {
    std::unique_lock lock(mutex_);
    return changed_.wait_for(lock, time, [this] { return raised_; });
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  bool raised_ = false;
};

}  // namespace sakkok::server
