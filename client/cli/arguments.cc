#include "client/cli/arguments.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/numbers.h"
#include "base/system/files.h"
#include "base/translate.h"
#include "base/unicode/text.h"
#include "engine/rules/notation.h"

namespace sakkok::cli {
namespace {

struct TimeUnit {
  std::string_view suffix;
  Millis length;
};

constexpr std::array<TimeUnit, 5> kTimeUnits{{{"d", std::chrono::days(1)},
                                              {"h", std::chrono::hours(1)},
                                              {"m", std::chrono::minutes(1)},
                                              {"s", std::chrono::seconds(1)},
                                              {"ms", Millis(1)}}};

template <typename Number>
Number read_number(std::string_view name, std::string_view word, std::string_view expected) {
  std::string with_point(word);
  std::ranges::replace(with_point, ',', '.');
  const auto number = to_number<Number>(with_point);
  if (!number) refuse_value(name, word, expected);
  return *number;
}

}  // namespace

void refuse_value(std::string_view name, std::string_view word, std::string_view expected) {
  throw UsageError(tr("{0} cannot be \"{1}\". Expected: {2}.", name, tidy_text(word), expected));
}

template <>
std::string read_value(std::string_view /*name*/, const std::string& word) {
  return word;
}

template <>
std::filesystem::path read_value(std::string_view /*name*/, const std::string& word) {
  return path_from_utf8(word);
}

template <>
int read_value(std::string_view name, const std::string& word) {
  return read_number<int>(name, word, tr("a whole number"));
}

template <>
std::int64_t read_value(std::string_view name, const std::string& word) {
  return read_number<std::int64_t>(name, word, tr("a whole number"));
}

template <>
double read_value(std::string_view name, const std::string& word) {
  return read_number<double>(name, word, tr("a number"));
}

template <>
bool read_value(std::string_view name, const std::string& word) {
  if (word != "yes" && word != "no") refuse_value(name, word, "yes, no");
  return word == "yes";
}

template <>
Millis read_value(std::string_view name, const std::string& word) {
  constexpr Millis kLongest = std::chrono::days(3650);
  if (word == "0") return {};
  Millis total{};
  std::string_view rest = word;
  do {
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
    const auto count = to_number<std::uint32_t>(digits);
    rest.remove_prefix(digits.size());
    const std::string_view suffix = rest.substr(0, rest.find_first_of("0123456789"));
    const auto* unit = std::ranges::find(kTimeUnits, suffix, &TimeUnit::suffix);
    if (!count || unit == kTimeUnits.end() || total + *count * unit->length > kLongest) {
      refuse_value(name, word, tr("a duration such as 90s, 10m, 1h30m or 3d"));
    }
    total += *count * unit->length;
    rest.remove_prefix(suffix.size());
  } while (!rest.empty());
  return total;
}

template <>
Variant read_value(std::string_view name, const std::string& word) {
  if (const std::optional<Variant> variant = parse_variant(word)) return *variant;
  refuse_value(name, word, "quad, dual, star, pair");
}

template <>
Army read_value(std::string_view name, const std::string& word) {
  if (const std::optional<Army> army = parse_army(word)) return *army;
  refuse_value(name, word, "red, white, green, dark");
}

void Arguments::set(const std::string& name, std::vector<std::string> words) {
  words_[name] = std::move(words);
}

const std::vector<std::string>& Arguments::words(std::string_view name) const {
  const auto found = words_.find(name);
  if (found == words_.end()) throw std::logic_error(fmt::format("{} is not declared", name));
  return found->second;
}

std::string Arguments::text(std::string_view name) const {
  return fmt::format("{}", fmt::join(words(name), " "));
}

std::vector<std::string> Arguments::items(std::string_view name) const {
  const std::string all = text(name);
  std::vector<std::string> found;
  for (std::size_t start = 0; start < all.size();) {
    const std::size_t end = std::min(all.find(',', start), all.size());
    found.push_back(tidy_text(all.substr(start, end - start)));
    start = end + 1;
  }
  return found;
}

}  // namespace sakkok::cli
