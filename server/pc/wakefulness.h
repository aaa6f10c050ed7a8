#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "base/time.h"

namespace sakkok::server {

// Keeps the PC awake through a club evening: while anybody's window is connected, and for some
// hours after the last, as a round on wooden boards needs none. A laptop that is only switched on
// at home sleeps as usual.
class Wakefulness {
 public:
  static constexpr std::chrono::hours kAfterTheLastWindow{3};

  // The PC stays awake while what `request` returns is kept.
  explicit Wakefulness(std::function<std::shared_ptr<void>()> request)
      : request_(std::move(request)) {}

  void update(bool anybody_connected, Millis monotonic_time) {
    if (anybody_connected) {
      if (!until_) held_ = request_();
      until_ = monotonic_time + kAfterTheLastWindow;
    } else if (until_ && monotonic_time >= *until_) {
      until_.reset();
      held_.reset();
    }
  }

 private:
  std::function<std::shared_ptr<void>()> request_;
  std::shared_ptr<void> held_;
  std::optional<Millis> until_;
};

}  // namespace sakkok::server
