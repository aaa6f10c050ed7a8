#include "client/cli/game_settings.h"

#include "base/translate.h"
#include "proto/settings/settings.h"

namespace sakkok::cli {
namespace {

void read_time_control(const Arguments& arguments, api::TimeControl& control) {
  using enum api::ClockKind;
  const int kinds = arguments.has("--increment") + arguments.has("--delay") +
                    arguments.has("--per-move") + arguments.has("--no-clock");
  const bool is_live =
      arguments.has("--time") || arguments.has("--increment") || arguments.has("--delay");
  if (kinds > 1 || (is_live && (arguments.has("--per-move") || arguments.has("--no-clock")))) {
    throw UsageError(
        tr("Choose one clock: --time with --increment or --delay, --per-move, or --no-clock."));
  }
  if (is_live && control.kind != Increment && control.kind != Delay) control = setting::kUsualClock;
  if (arguments.has("--no-clock")) control = {};
  if (arguments.has("--per-move"))
    control = {.kind = Correspondence, .leave_days = control.leave_days};
  if (arguments.has("--increment")) control.kind = Increment;
  if (arguments.has("--delay")) control.kind = Delay;
  for (const char* base : {"--time", "--per-move"}) arguments.update(base, control.base_ms);
  for (const char* bonus : {"--increment", "--delay"}) arguments.update(bonus, control.bonus_ms);
  arguments.update("--leave-days", control.leave_days);
}

}  // namespace

Parameters game_setting_parameters() {
  using Game = api::GameSettings;
  const auto by_default = [](std::string_view help, Millis usual) {
    const auto seconds = usual / std::chrono::seconds(1);
    return seconds % 60 == 0 ? fmt::format("{}; by default {}m", help, seconds / 60)
                             : fmt::format("{}; by default {}s", help, seconds);
  };
  static const std::string kTime = by_default("On each clock", setting::kUsualClock.base_ms);
  static const std::string kIncrement =
      by_default("Added for each move", setting::kUsualClock.bonus_ms);
  static const std::string kWaiting =
      by_default("How long a table waits for its players", setting::of<&Game::waiting_ms>().usual);
  return {
      {"[--variant GAME]", "quad (the default), dual, star or pair"},
      {"[--position TEXT]", "Another start position"},
      {"[--time DURATION]", kTime},
      {"[--increment DURATION]", kIncrement},
      {"[--delay DURATION]", "Free time for each move, instead of an increment"},
      {"[--per-move DURATION]", "Correspondence play, such as 3d"},
      {"[--leave-days N]", "For each player, in correspondence play"},
      {"[--no-clock]", "Play without clocks"},
      {"[--waiting DURATION]", kWaiting},
      {"[--spectator-delay DURATION]", "Spectators see the game this much late"},
      {"[--king-warning yes|no]", "Players may be warned that their king can be taken"},
      {"[--partner-chat yes|no]", "Partners have a channel of their own"},
      {"[--calls N]", "How often a player may call the arbiter in a game"},
      {"[--call-timeout DURATION]", "When play goes on after an unanswered call"},
      {"[--protest-window DURATION]", "How long a finished game can be protested"},
  };
}

void read_game_settings(const Arguments& arguments, api::GameSettings& settings) {
  arguments.update("--variant", settings.variant);
  arguments.update("--position", settings.start_position);
  read_time_control(arguments, settings.time_control);
  arguments.update("--waiting", settings.waiting_ms);
  arguments.update("--spectator-delay", settings.spectator_delay_ms);
  if (const auto warn = arguments.find<bool>("--king-warning")) settings.no_king_warning = !*warn;
  if (const auto chat = arguments.find<bool>("--partner-chat")) settings.no_partner_chat = !*chat;
  arguments.update("--calls", settings.arbiter_calls);
  arguments.update("--call-timeout", settings.call_timeout_ms);
  arguments.update("--protest-window", settings.protest_window_ms);
}

}  // namespace sakkok::cli
