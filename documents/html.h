#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <type_traits>

#include "documents/drawing/output.h"

namespace sakkok {

// Markup. Text gets into it only by way of html(), which escapes it.
struct Html {
  std::string markup;

  bool empty() const { return markup.empty(); }
  Html& operator+=(const Html& more) {
    markup += more.markup;
    return *this;
  }
  friend Html operator+(Html left, const Html& right) { return std::move(left += right); }
};

template <typename Value>
decltype(auto) as_markup(const Value& value) {
  if constexpr (std::is_same_v<Value, Html>) {
    return std::string_view(value.markup);
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return value;
  } else {
    return drawing::escape_markup(value);
  }
}

// html(R"(<a title="{}">{}</a>)", name, inner). The pattern is a literal, with its attributes in
// double quotes.
template <typename... Values>
Html html(const char* pattern, const Values&... values) {
  return {[&](const auto&... escaped) {
    return fmt::vformat(pattern, fmt::make_format_args(escaped...));
  }(as_markup(values)...)};
}

}  // namespace sakkok
