#include "db/postgres/values.h"

#include <absl/time/time.h>
#include <fmt/core.h>

#include "base/error.h"
#include "base/numbers.h"
#include "base/translate.h"

namespace sakkok::db {
namespace {

template <typename Number>
Number parse_whole_text(std::string_view text) {
  const auto number = to_number<Number>(text);
  if (!number) refuse_value(text);
  return *number;
}

}  // namespace

void refuse_value(std::string_view text) {
  throw Error(Cause::Internal, fmt::format("The database holds an unexpected value: {}", text));
}

std::string real_text(double value) { return fmt::format("{}", value); }

std::string time_text(WallTime time) {
  using namespace std::chrono;
  if (time < sys_days(year(1) / 1 / 1) || time >= sys_days(year(10'000) / 1 / 1)) {
    throw Error(Cause::BadInput, tr("A time must be in the years 1 to 9999."));
  }
  return absl::FormatTime("%E4Y-%m-%d %H:%M:%E3S+00",
                          absl::FromUnixMillis(time.time_since_epoch().count()),
                          absl::UTCTimeZone());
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
  absl::Time time;
  if (!absl::ParseTime("%Y-%m-%d %H:%M:%E*S%Ez", std::string(text), &time, nullptr))
    refuse_value(text);
  return WallTime(Millis(absl::ToUnixMillis(time)));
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

}  // namespace sakkok::db
