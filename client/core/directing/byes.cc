#include "client/core/directing/byes.h"

#include <algorithm>

#include "base/error.h"
#include "base/translate.h"
#include "client/core/directing/typed_input.h"
#include "proto/settings/round_numbers.h"

namespace sakkok::client {

std::string byes_text(const std::vector<int>& shown_numbers, const std::vector<int>& byes) {
  std::vector<int> shown;
  for (const int round : byes) {
    if (!is_replaced_round(shown_numbers, round))
      shown.push_back(shown_round(shown_numbers, round));
  }
  std::ranges::sort(shown);
  return round_list_text(shown);
}

std::vector<int> bye_rounds(const std::vector<int>& shown_numbers, const std::vector<int>& shown,
                            const std::vector<int>& has) {
  std::vector<int> rounds;
  for (const int number : shown) {
    const int round = rounds.emplace_back(serial_round(shown_numbers, number));
    if (round > std::ssize(shown_numbers) && std::ranges::count(has, round) == 0)
      throw Error(Cause::BadInput, tr("This championship has no round {}.", number));
  }
  return rounds;
}

std::vector<int> parse_byes(const std::vector<int>& shown_numbers, std::string_view text,
                            const std::vector<int>& before) {
  std::vector<int> rounds = bye_rounds(shown_numbers, parse_round_list(text), before);
  for (const int round : before) {
    if (is_replaced_round(shown_numbers, round)) rounds.push_back(round);
  }
  std::ranges::sort(rounds);
  return rounds;
}

}  // namespace sakkok::client
