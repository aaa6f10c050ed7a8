#pragma once

#include <string_view>

namespace sakkok {

// No two of these look alike on paper.
inline constexpr std::string_view kCodeLetters = "23456789ABCDEFGHJKMNPQRTUVWX";

// It has the shape of a login slip's code: three groups of four in any case, or twelve capitals.
constexpr bool looks_like_one_time_code(std::string_view text) {
  int letters = 0;
  int breaks = 0;
  bool has_small_letter = false;
  for (const char letter : text) {
    const bool is_small = letter >= 'a' && letter <= 'z';
    if (kCodeLetters.find(is_small ? static_cast<char>(letter - 'a' + 'A') : letter) !=
        std::string_view::npos) {
      ++letters;
      has_small_letter = has_small_letter || is_small;
    } else if ((letter != '-' && letter != ' ') || letters % 4 != 0) {
      return false;
    } else if (letters == 4 || letters == 8) {
      ++breaks;
    }
  }
  return letters == 12 && (breaks >= 2 || !has_small_letter);
}

}  // namespace sakkok
