#include "proto/settings/dispute_rules.h"

#include <algorithm>

#include "proto/settings/settings.h"

namespace sakkok {

DisputeRules DisputeRules::of(const api::GameSettings& settings) {
  using Game = api::GameSettings;
  // A correspondence player may not look at the game again for a whole move's time.
  const bool is_correspondence = settings.time_control.kind == api::ClockKind::Correspondence;
  const Millis usual_window = is_correspondence ? settings.time_control.base_ms
                                                : setting::of<&Game::protest_window_ms>().usual;
  const Millis protest_window = settings.protest_window_ms
                                    ? setting::value<&Game::protest_window_ms>(settings)
                                    : usual_window;
  return {.calls = setting::value<&Game::arbiter_calls>(settings),
          .call_timeout = setting::value<&Game::call_timeout_ms>(settings),
          .protest_window = protest_window,
          .appeal_window = std::max(protest_window, usual_window)};
}

}  // namespace sakkok
