#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/enum_table.h"
#include "base/ids.h"
#include "base/time.h"
#include "engine/rules/types.h"

// Between C++ values and the text that PostgreSQL exchanges.
//
//   bool, numbers, text   as they are       ids         bigint, and the id of nobody is NULL
//   Millis, Instant       bigint            WallTime    timestamptz
//   std::optional         NULL when empty   enums       text, by their Labels
//   std::vector           an array, as in `id = ANY($1)`; only arrays of numbers are read back
namespace sakkok::db {

using Value = std::optional<std::string>;

// The word that stands for an enumerator in the database. Specialise Labels with a function `of`.
using Label = std::optional<std::string_view>;
template <typename Enum>
struct Labels;

template <>
struct Labels<Variant> {
  static constexpr Label of(Variant value) {
    using enum Variant;
    switch (value) {
      case Quad: return "quad";
      case Dual: return "dual";
      case Star: return "star";
      case Pair: return "pair";
    }
    return std::nullopt;
  }
};

template <>
struct Labels<Army> {
  static constexpr Label of(Army value) {
    using enum Army;
    switch (value) {
      case Red: return "red";
      case White: return "white";
      case Green: return "green";
      case Dark: return "dark";
    }
    return std::nullopt;
  }
};

template <typename T>
concept Id = std::is_enum_v<T> && std::same_as<std::underlying_type_t<T>, std::int64_t>;
template <typename T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;
template <typename T>
concept Vector = std::same_as<T, std::vector<typename T::value_type>>;

std::string real_text(double value);
// Throws an Error at a time outside the years 1 to 9999.
std::string time_text(WallTime time);
std::string array_text(const std::vector<Value>& items);
std::int64_t parse_integer(std::string_view text);
double parse_real(std::string_view text);
WallTime parse_time(std::string_view text);
std::vector<Value> parse_number_array(std::string_view text);
[[noreturn]] void refuse_value(std::string_view text);

template <typename T>
Value to_value(const T& value) {
  if constexpr (Optional<T>) {
    return value ? to_value(*value) : std::nullopt;
  } else if constexpr (Vector<T>) {
    std::vector<Value> items;
    items.reserve(value.size());
    for (const auto& item : value) items.push_back(to_value(item));
    return array_text(items);
  } else if constexpr (std::same_as<T, bool>) {
    return value ? "t" : "f";
  } else if constexpr (std::integral<T>) {
    return std::to_string(value);
  } else if constexpr (std::floating_point<T>) {
    return real_text(value);
  } else if constexpr (Id<T>) {
    return value == T{} ? std::nullopt : to_value(raw(value));
  } else if constexpr (std::is_enum_v<T>) {
    return std::string(Labels<T>::of(value).value());
  } else if constexpr (std::same_as<T, Millis>) {
    return to_value(value.count());
  } else if constexpr (std::same_as<T, Instant>) {
    return to_value(value.time_since_epoch());
  } else if constexpr (std::same_as<T, WallTime>) {
    return time_text(value);
  } else {
    return std::string(value);
  }
}

// NULL reads as the type's empty value.
template <typename T>
T from_value(std::optional<std::string_view> value) {
  if (!value) return T{};
  if constexpr (Optional<T>) {
    return from_value<typename T::value_type>(value);
  } else if constexpr (Vector<T>) {
    T items;
    for (const Value& item : parse_number_array(*value))
      items.push_back(from_value<typename T::value_type>(item));
    return items;
  } else if constexpr (std::same_as<T, bool>) {
    return *value == "t";
  } else if constexpr (std::integral<T> || Id<T> || std::same_as<T, Millis>) {
    return static_cast<T>(parse_integer(*value));
  } else if constexpr (std::floating_point<T>) {
    return parse_real(*value);
  } else if constexpr (std::is_enum_v<T>) {
    const std::optional<T> known = value_giving<T, Labels<T>::of>(*value);
    if (!known) refuse_value(*value);
    return *known;
  } else if constexpr (std::same_as<T, Instant>) {
    return Instant(from_value<Millis>(value));
  } else if constexpr (std::same_as<T, WallTime>) {
    return parse_time(*value);
  } else {
    return T(*value);
  }
}

}  // namespace sakkok::db
