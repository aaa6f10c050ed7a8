#pragma once

#include "api/common.h"

namespace sakkok {

// What a game's settings allow, with the defaults filled in.
struct DisputeRules {
  static DisputeRules of(const api::GameSettings& settings);

  int calls = 0;  // for each player
  Millis call_timeout{};
  Millis protest_window{};
  Millis appeal_window{};
};

}  // namespace sakkok
