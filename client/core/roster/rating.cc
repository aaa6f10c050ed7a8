#include "client/core/roster/rating.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/error.h"
#include "base/numbers.h"
#include "base/translate.h"
#include "base/unicode/text.h"
#include "client/core/roster/roster.h"

namespace sakkok::client {
namespace {

std::optional<double> rating_in_range(std::string_view digits) {
  const auto value = to_number<double>(digits);
  return value && !std::signbit(*value) && *value <= kMaxRosterRating ? value : std::nullopt;
}

// The number, if `point` is its decimal mark and the other mark can only group thousands.
std::optional<double> rating_with_point(std::string text, char point) {
  const char grouping = point == '.' ? ',' : '.';
  if (const std::size_t group = text.find(grouping); group != std::string::npos) {
    if (std::min(text.find(point), text.size()) != group + 4) return std::nullopt;
    text.erase(group, 1);
    if (text.find(grouping) != std::string::npos) return std::nullopt;
  }
  std::replace(text.begin(), text.end(), ',', '.');
  return rating_in_range(text);
}

}  // namespace

std::optional<double> parse_rating(std::string_view text) {
  constexpr std::array<std::string_view, 14> kNone{"",     "-",    "--",    "–",      "—",
                                                   "?",    "n/a",  "na",    "n.a.",   "#n/a",
                                                   "null", "none", "nincs", "unrated"};
  std::string number = fold_case(text);
  std::erase_if(number, [](char mark) { return mark == ' ' || mark == '\''; });
  if (std::ranges::find(kNone, number) != kNone.end()) return std::nullopt;
  if (number.starts_with('+')) number.erase(0, 1);

  const std::optional<double> english = rating_with_point(number, '.');
  const std::optional<double> hungarian = rating_with_point(number, ',');
  if (english && hungarian && *english != *hungarian) {
    throw Error(Cause::BadInput, tr("The rating \"{0}\" may mean {1} or {2}. Write it without a "
                                    "mark between the thousands.",
                                    text, *english, *hungarian));
  }
  if (!english && !hungarian) {
    throw Error(Cause::BadInput,
                tr("The rating \"{0}\" is not a number from 0 to {1}.", text, kMaxRosterRating));
  }
  return english ? english : hungarian;
}

}  // namespace sakkok::client
