#include "engine/game/time_control.h"

#include <algorithm>
#include <vector>

#include "base/error.h"
#include "base/translate.h"
#include "engine/game/words.h"

namespace sakkok {

void check_time_control(const TimeControl& control) {
  using namespace std::chrono_literals;
  const auto require = [](bool holds, std::string_view message) {
    if (!holds) throw Error(Cause::BadInput, tr(message));
  };
  if (control.kind == ClockKind::Correspondence) {
    require(control.base >= 1h && control.base <= std::chrono::days{60},
            tr_later("The time for a move must be between 1 hour and 60 days."));
    require(control.leave_days >= 0 && control.leave_days <= kMostLeaveDays,
            tr_later("Leave must be between 0 and 365 days."));
  } else {
    require(control.leave_days == 0, tr_later("Only correspondence games have leave days."));
  }
  if (control.is_live()) {
    require(control.base >= 1s && control.base <= 24h,
            tr_later("The starting time must be between 1 second and 24 hours."));
    require(control.bonus >= 0s && control.bonus <= 1h,
            tr_later("The increment or delay must be between 0 and 1 hour."));
  } else {
    require(control.bonus == 0s, tr_later("This kind of clock has no increment or delay."));
  }
  require(control.kind != ClockKind::None || control.base == 0s,
          tr_later("A starting time needs a kind of clock."));
}

std::string time_control_text(const TimeControl& control) {
  const std::string base = seconds_text(control.base);
  switch (control.kind) {
    case ClockKind::Increment: return base + "+" + seconds_text(control.bonus);
    case ClockKind::Delay: return base + " delay " + seconds_text(control.bonus);
    case ClockKind::Correspondence:
      return fmt::format("{}/move leave {}", base, control.leave_days);
    case ClockKind::None: break;
  }
  return "none";
}

TimeControl parse_time_control(std::string_view text) {
  std::string packed = lower_case(text);
  std::erase(packed, ' ');
  const auto split_at = [&](std::string_view separator) {
    const std::size_t place = packed.find(separator);
    if (place == std::string::npos) return std::vector<std::string>{};
    return std::vector{packed.substr(0, place), packed.substr(place + separator.size())};
  };

  TimeControl control;
  if (const auto plus = split_at("+"); !plus.empty()) {
    control = {ClockKind::Increment, parse_seconds(plus[0]), parse_seconds(plus[1])};
  } else if (const auto delay = split_at("delay"); !delay.empty()) {
    control = {ClockKind::Delay, parse_seconds(delay[0]), parse_seconds(delay[1])};
  } else if (const auto leave = split_at("/moveleave"); !leave.empty()) {
    control = {ClockKind::Correspondence, parse_seconds(leave[0]), {}, parse_count(leave[1])};
  } else if (packed != "none") {
    throw Error(Cause::BadInput, tr("“{}” is not a time control, such as 300+5.", text));
  }
  check_time_control(control);
  return control;
}

}  // namespace sakkok
