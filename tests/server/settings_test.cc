#include "proto/settings/settings.h"

#include <gmock/gmock.h>

#include "proto/settings/dispute_rules.h"

namespace sakkok {
namespace {

using namespace std::chrono_literals;

TEST(SettingsTable, TheDefaultsAreTheFirstReleasesCommandLines) {
  api::ChampionshipSettings usual = setting::usual_championship();
  EXPECT_EQ(usual.game, (api::GameSettings{.time_control = {api::ClockKind::Increment, 10min, 5s},
                                           .waiting_ms = 5min}));
  EXPECT_EQ(usual.rounds, 5);
  EXPECT_THAT(setting::usual_points(Variant::Star), testing::ElementsAre(4, 2, 1, 0));
  EXPECT_THAT(setting::usual_points(Variant::Pair), testing::ElementsAre(2, 1, 0));
  EXPECT_NO_THROW(setting::check(usual, std::nullopt));
}

TEST(SettingsTable, EachRangeHoldsAtBothEnds) {
  const auto is_accepted = [](api::GameSettings game) {
    try {
      setting::check(game);
      return true;
    } catch (const Error&) {
      return false;
    }
  };
  EXPECT_TRUE(is_accepted({.arbiter_calls = 0, .call_timeout_ms = 0s, .protest_window_ms = 0s}));
  EXPECT_TRUE(
      is_accepted({.waiting_ms = 7 * 24h, .arbiter_calls = 100, .protest_window_ms = 366 * 24h}));
  EXPECT_FALSE(is_accepted({.waiting_ms = 7 * 24h + 1ms}));
  EXPECT_FALSE(is_accepted({.arbiter_calls = -3}));
  EXPECT_FALSE(is_accepted({.arbiter_calls = 101}));
  for (const Millis wrong : {Millis(-3), Millis::max()}) {
    EXPECT_FALSE(is_accepted({.call_timeout_ms = wrong}));
    EXPECT_FALSE(is_accepted({.protest_window_ms = wrong}));
  }
}

TEST(SettingsTable, PointsMustBeNumbers) {
  api::ChampionshipSettings settings = setting::usual_championship();
  settings.scoring.places = {4, std::numeric_limits<double>::quiet_NaN(), 1, 0};
  EXPECT_THROW(setting::check(settings, std::nullopt), Error);
}

TEST(SettingsTable, AStoredValueOutOfRangeCountsAsTheNearestOne) {
  const DisputeRules rules = DisputeRules::of(
      {.arbiter_calls = -3, .call_timeout_ms = Millis(-1), .protest_window_ms = Millis::max()});
  EXPECT_EQ(rules.calls, 0);
  EXPECT_EQ(rules.call_timeout, 0s);
  EXPECT_EQ(rules.protest_window, 366 * 24h);
}

}  // namespace
}  // namespace sakkok
