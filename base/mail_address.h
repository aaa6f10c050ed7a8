#pragma once

#include <string_view>

namespace sakkok {

// Only the shape that catches a slip of the hand, or two addresses in one field.
constexpr bool is_mail_address(std::string_view text) {
  const std::size_t at = text.find('@');
  if (at == 0 || at == std::string_view::npos || at != text.rfind('@')) return false;
  const std::string_view domain = text.substr(at + 1);
  return text.find_first_of(" ,;:<>()[]\\\"") == std::string_view::npos &&
         text.find("..") == std::string_view::npos && domain.find('.') != std::string_view::npos &&
         !domain.starts_with('.') && !domain.ends_with('.');
}

}  // namespace sakkok
