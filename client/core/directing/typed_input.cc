#include "client/core/directing/typed_input.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/error.h"
#include "base/numbers.h"
#include "base/translate.h"
#include "base/unicode/text.h"

namespace sakkok::client {

std::optional<double> parse_number(std::string_view text, std::string_view what) {
  std::string digits = tidy_text(text);
  if (digits.empty()) return std::nullopt;
  std::ranges::replace(digits, ',', '.');
  const auto number = to_number<double>(digits);
  // In a form, an exponent is a slip of the finger.
  if (!number || digits.find_first_of("eE") != std::string::npos) {
    throw Error(Cause::BadInput, tr("{0}: \"{1}\" is not a number.", what, text));
  }
  return number;
}

std::vector<int> parse_round_list(std::string_view text) {
  std::set<int> rounds;
  constexpr std::string_view kSeparators = " ,;.";
  for (std::size_t at = 0;
       (at = text.find_first_not_of(kSeparators, at)) != std::string_view::npos;) {
    const std::string_view word = text.substr(at, text.find_first_of(kSeparators, at) - at);
    at += word.size();
    const int round = to_number<int>(word).value_or(0);
    if (round < 1) {
      throw Error(Cause::BadInput, tr("\"{}\" is not a list of rounds, such as: 2, 5", text));
    }
    rounds.insert(round);
  }
  return {rounds.begin(), rounds.end()};
}

std::string round_list_text(const std::vector<int>& rounds) {
  return fmt::to_string(fmt::join(rounds, ", "));
}

std::vector<api::SeatResult> normalised_result(std::vector<api::SeatResult> seats) {
  const std::vector<api::SeatResult> typed = seats;
  const auto merit = [](const api::SeatResult& seat) {
    return std::pair(seat.absent, seat.absent ? 0 : seat.place);
  };
  for (api::SeatResult& seat : seats) {
    if (!seat.absent && seat.place < 1) {
      throw Error(Cause::BadInput, tr("Choose a place for every player."));
    }
    const auto is_ahead = [&](const api::SeatResult& other) { return merit(other) < merit(seat); };
    seat.place = 1 + static_cast<int>(std::ranges::count_if(typed, is_ahead));
  }
  return seats;
}

}  // namespace sakkok::client
