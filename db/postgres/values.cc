#include "db/postgres/values.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.h"
#include "base/numbers.h"

namespace sakkok::db {
namespace {

[[noreturn]] void refuse_value(std::string_view text) {
  throw Error(Cause::Internal, fmt::format("The database holds an unexpected value: {}", text));
}

template <typename Number>
Number parse_whole_text(std::string_view text) {
  const auto number = to_number<Number>(text);
  if (!number) refuse_value(text);
  return *number;
}

}  // namespace

std::string real_text(double value) { return fmt::format("{}", value); }

std::string time_text(WallTime time) {
  const auto midnight = std::chrono::floor<std::chrono::days>(time);
  const std::chrono::year_month_day date(midnight);
  const std::chrono::hh_mm_ss clock(time - midnight);
  return fmt::format("{:04}-{:02}-{:02} {:02}:{:02}:{:02}.{:03}+00", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                     clock.hours().count(), clock.minutes().count(), clock.seconds().count(),
                     clock.subseconds().count());
}

std::string array_text(const std::vector<Value>& items) {
  std::string text = "{";
  for (const Value& item : items) {
    if (text.size() > 1) text += ',';
    if (!item) {
      text += "NULL";
      continue;
    }
    text += '"';
    for (const char letter : *item) {
      if (letter == '"' || letter == '\\') text += '\\';
      text += letter;
    }
    text += '"';
  }
  return text + '}';
}

std::int64_t parse_integer(std::string_view text) { return parse_whole_text<std::int64_t>(text); }

double parse_real(std::string_view text) { return parse_whole_text<double>(text); }

// Every connection is set to ISO dates in UTC: "2027-03-28 01:30:00.25+00".
WallTime parse_time(std::string_view text) {
  using std::chrono::day, std::chrono::month, std::chrono::year;
  if (text.size() < 22 || !text.ends_with("+00")) refuse_value(text);
  const auto field = [&](std::size_t at, std::size_t size) {
    return parse_whole_text<int>(text.substr(at, size));
  };
  const std::chrono::sys_days date(year(field(0, 4)) / month(field(5, 2)) / day(field(8, 2)));
  const std::chrono::duration<double> seconds(parse_real(text.substr(17, text.size() - 20)));
  return date + std::chrono::hours(field(11, 2)) + std::chrono::minutes(field(14, 2)) +
         std::chrono::round<Millis>(seconds);
}

std::vector<Value> parse_number_array(std::string_view text) {
  std::vector<Value> items;
  for (std::size_t start = 1; start + 1 < text.size();) {
    const std::size_t end = text.find_first_of(",}", start);
    const std::string_view item = text.substr(start, end - start);
    items.push_back(item == "NULL" ? std::nullopt : Value(item));
    start = end + 1;
  }
  return items;
}

int parse_label(std::string_view text, std::span<const char* const> names) {
  const auto found = std::find(names.begin(), names.end(), text);
  if (found == names.end()) refuse_value(text);
  return static_cast<int>(found - names.begin());
}

}  // namespace sakkok::db
