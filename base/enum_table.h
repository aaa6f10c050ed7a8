#pragma once

#include <array>
#include <optional>

// What is known of an enumeration's values stands in a switch without a default, so that a
// forgotten value does not compile, in any build.
#pragma GCC diagnostic error "-Wswitch"

namespace sakkok {

// The values that such a switch knows, in rising order. `kLookUp` returns a std::optional, which is
// empty after the switch.
template <typename Enum, auto kLookUp>
inline constexpr auto kKnownValues = [] {
  constexpr int kNumbers = 100;
  constexpr std::size_t kCount = [] {
    std::size_t count = 0;
    for (int number = 0; number < kNumbers; ++number) count += kLookUp(Enum(number)) ? 1 : 0;
    return count;
  }();
  std::array<Enum, kCount> values{};
  for (std::size_t count = 0, number = 0; count < kCount; ++number) {
    if (kLookUp(Enum(number))) values[count++] = Enum(number);
  }
  return values;
}();

// The switch read backwards: the first value for which it gives `wanted`.
template <typename Enum, auto kLookUp>
constexpr std::optional<Enum> value_giving(const auto& wanted) {
  for (const Enum value : kKnownValues<Enum, kLookUp>) {
    if (kLookUp(value) == wanted) return value;
  }
  return std::nullopt;
}

}  // namespace sakkok
