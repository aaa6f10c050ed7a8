#include "proto/invitation/search.h"

#include <cstdint>

#include "base/numbers.h"

namespace sakkok {

constexpr std::string_view kAnswerStart = "sakkok! ";

std::string search_question(std::string_view fingerprint) {
  return std::string("sakkok? ").append(fingerprint);
}

std::string search_answer(int port) { return std::string(kAnswerStart) + std::to_string(port); }

std::optional<int> port_in_search_answer(std::string_view answer) {
  if (!answer.starts_with(kAnswerStart)) return std::nullopt;
  const int port = to_number<std::uint16_t>(answer.substr(kAnswerStart.size())).value_or(0);
  return port == 0 ? std::nullopt : std::optional(port);
}

}  // namespace sakkok
