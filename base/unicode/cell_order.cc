#include "base/unicode/cell_order.h"

#include <algorithm>
#include <numeric>
#include <optional>

#include "base/unicode/text.h"

namespace sakkok {
namespace {

class NumberReader {
 public:
  explicit NumberReader(std::string_view text) : rest_(text) {}

  std::optional<double> leading_number() {
    take("(");
    const double sign = !take("+") && (take("-") || take("−")) ? -1 : 1;
    if (take("½")) return sign / 2;
    if (!has_digit_at(0)) return std::nullopt;
    double value = take_digits();
    while (has_digit_at(1) && take(":")) value = value * 60 + take_digits();
    if (has_digit_at(1) && (take(".") || take(","))) {
      for (double unit = 0.1; has_digit_at(0); unit /= 10) value += unit * take_digit();
    }
    if (take("½")) value += 0.5;
    if (take(" kB")) value *= 1e3;
    if (take(" MB")) value *= 1e6;
    return sign * value;
  }

 private:
  bool has_digit_at(std::size_t at) const {
    return at < rest_.size() && rest_[at] >= '0' && rest_[at] <= '9';
  }

  bool take(std::string_view start) {
    if (!rest_.starts_with(start)) return false;
    rest_.remove_prefix(start.size());
    return true;
  }

  int take_digit() {
    const int digit = rest_.front() - '0';
    rest_.remove_prefix(1);
    return digit;
  }

  double take_digits() {
    double value = 0;
    while (has_digit_at(0)) value = value * 10 + take_digit();
    return value;
  }

  std::string_view rest_;
};

}  // namespace

std::vector<std::size_t> sorted_cells(const std::vector<std::string_view>& cells, bool ascending) {
  std::vector<std::optional<double>> numbers;
  numbers.reserve(cells.size());
  for (const std::string_view cell : cells) numbers.push_back(NumberReader(cell).leading_number());
  const auto is_before = [&](std::size_t left, std::size_t right) {
    if (numbers[left].has_value() != numbers[right].has_value()) return numbers[left].has_value();
    if (numbers[left] != numbers[right]) return numbers[left] < numbers[right];
    return compare_names(cells[left], cells[right]) < 0;
  };
  std::vector<std::size_t> order(cells.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, [&](std::size_t left, std::size_t right) {
    if (cells[left].empty() || cells[right].empty()) return !cells[left].empty();
    return ascending ? is_before(left, right) : is_before(right, left);
  });
  return order;
}

}  // namespace sakkok
