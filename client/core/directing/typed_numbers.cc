#include "client/core/directing/typed_numbers.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "base/numbers.h"
#include "base/translate.h"
#include "base/unicode/text.h"
#include "client/core/directing/typed_input.h"

namespace sakkok::client {

int parse_limit(std::string_view text, std::string_view what) {
  const std::string digits = tidy_text(text);
  if (digits.empty()) return 0;
  if (const auto number = to_number<int>(digits)) return *number;
  throw Error(Cause::BadInput, tr("{0}: \"{1}\" is not a whole number.", what, digits));
}

std::string limit_text(int limit) { return limit == 0 ? "" : std::to_string(limit); }

std::vector<double> parse_number_list(std::string_view text, std::string_view what) {
  const std::string all = tidy_text(text);
  std::vector<double> numbers;
  for (std::size_t start = 0; start < all.size();) {
    const std::size_t end = std::min(all.find_first_of(" ;", start), all.size());
    std::string_view word = std::string_view(all).substr(start, end - start);
    if (word.ends_with(',')) word.remove_suffix(1);
    if (const auto number = parse_number(word, what)) numbers.push_back(*number);
    start = end + 1;
  }
  return numbers;
}

std::string number_list_text(const std::vector<double>& numbers) {
  std::string text = fmt::to_string(fmt::join(numbers, " "));
  if (current_language() == Language::Hungarian) std::ranges::replace(text, '.', ',');
  return text;
}

double parse_amount(std::string_view text, std::string_view what) {
  constexpr std::size_t kMostDecimals = 2;
  std::string digits = tidy_text(text);
  std::erase(digits, ' ');
  const double amount = parse_number(digits, what).value_or(0);
  const std::size_t mark = digits.find_first_of(".,");
  if (mark != std::string::npos && digits.size() - mark - 1 > kMostDecimals) {
    throw Error(
        Cause::BadInput,
        tr("{}: write thousands without a point or a comma, and two decimals at most.", what));
  }
  return amount;
}

}  // namespace sakkok::client
