#pragma once

#include <algorithm>
#include <vector>

// A round has a serial number, by which requests name it, and a number that people read. They
// differ once a round is annulled. `shown_numbers` is that of a Championship or of Standings.
namespace sakkok {

inline int shown_round(const std::vector<int>& shown_numbers, int round) {
  return round >= 1 && round <= std::ssize(shown_numbers) ? shown_numbers[round - 1] : round;
}

// The last round that people know by this number, which is a replacement if there is one. A number
// that no round has gives one past them all.
inline int serial_round(const std::vector<int>& shown_numbers, int shown) {
  const auto last = std::find(shown_numbers.rbegin(), shown_numbers.rend(), shown);
  if (last != shown_numbers.rend()) return static_cast<int>(shown_numbers.rend() - last);
  return shown < 1 ? shown : std::max(shown, static_cast<int>(shown_numbers.size()) + 1);
}

// It was annulled, and a later round has its number.
inline bool is_replaced_round(const std::vector<int>& shown_numbers, int round) {
  return serial_round(shown_numbers, shown_round(shown_numbers, round)) != round;
}

}  // namespace sakkok
