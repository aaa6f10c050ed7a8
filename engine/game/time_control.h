#pragma once

#include <string>
#include <string_view>

#include "base/time.h"

namespace sakkok {

enum class ClockKind { None, Increment, Delay, Correspondence };

inline constexpr int kMostLeaveDays = 365;

struct TimeControl {
  ClockKind kind = ClockKind::None;
  Millis base{};       // in correspondence play, the time for each move
  Millis bonus{};      // the increment or the delay
  int leave_days = 0;  // correspondence only

  // The players sit at the board together, and a clock hurries them.
  bool is_live() const { return kind == ClockKind::Increment || kind == ClockKind::Delay; }
  bool operator==(const TimeControl&) const = default;
};

// Throws an Error that names the figure that is out of range.
void check_time_control(const TimeControl& control);

// The same in every language, in seconds: "none", "300+5", "300 delay 5", "259200/move leave 10".
std::string time_control_text(const TimeControl& control);
TimeControl parse_time_control(std::string_view text);

}  // namespace sakkok
