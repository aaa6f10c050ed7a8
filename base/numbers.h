#pragma once

#include <charconv>
#include <cmath>
#include <optional>
#include <string_view>

namespace sakkok {

// The number that the whole text spells, in any locale. Nothing if anything else stands in the
// text, or if the number is not finite or does not fit the type. An integer may name its base.
template <typename Number, typename... Base>
std::optional<Number> to_number(std::string_view text, Base... base) {
  Number number{};
  const char* const end = text.data() + text.size();
  const auto [stop, fault] = std::from_chars(text.data(), end, number, base...);
  if (fault != std::errc() || stop != end || !std::isfinite(number)) return std::nullopt;
  return number;
}

}  // namespace sakkok
