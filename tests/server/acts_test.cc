#include <gmock/gmock.h>

#include "base/error.h"
#include "db/acts/details.h"
#include "db/postgres/values.h"

namespace sakkok::act {
namespace {

TEST(Acts, EachFormOfDetailsIsWrittenAndReadAsReleased) {
  const Ruling warning{.kind = RulingKind::Warn, .arbiter = AccountId{3}, .player = Army::Green};
  const std::vector<std::pair<Any, Text>> forms{
      {ClubChanged{"Europe/Budapest", ""}, {"club changed", "Europe/Budapest "}},
      {AccountChanged{api::Role::Arbiter, true}, {"account changed", "arbiter disabled"}},
      {AccountChanged{api::Role::Player, false}, {"account changed", "player"}},
      {ArbiterAppointed{{true}}, {"arbiter appointed", "chief"}},
      {ArbiterDismissed{}, {"arbiter dismissed", ""}},
      {PlayersAdded{{AccountId{4}, AccountId{12}}}, {"players added", "4,12"}},
      {EntryChanged{true, false, {2, 5}},
       {"entry changed", "checked_in=true withdrawn=false bye=2 bye=5"}},
      {PointsDeducted{-0.001}, {"points deducted", "points=-0.001"}},
      {PointsDeducted{1000}, {"points deducted", "points=1000"}},
      {RoundStarted{{2, 0, "tables=3,8,c1,5 bye=6"}},
       {"round started", "round=2 stage=0 tables=3,8,c1,5 bye=6"}},
      {RoundScheduled{{.round = 3}}, {"round scheduled", R"({"round":3,"announced_only":false})"}},
      {RulingMade{7, warning}, {"ruling", "event=7 warn green by=3"}},
      {DisputeGivenBack{{DisputeId{2}, 3, "ab"}},
       {"dispute given back", "dispute=2 step=3 hash=ab"}}};
  for (const auto& [act, text] : forms) {
    EXPECT_EQ(to_text(act).kind, text.kind);
    EXPECT_EQ(to_text(act).details, text.details);
    EXPECT_EQ(to_text(from_text(text)), text) << text.kind;
  }
  // JSON may gain keys.
  EXPECT_EQ(to_text(from_text({"round scheduled", R"({"round":3})"})),
            to_text(RoundScheduled{{.round = 3}}));
}

TEST(Acts, AKindIsKnownOnlyByAllItsWords) {
  for (const Text& wrong : std::vector<Text>{{"championship removed", "{}"},
                                             {"round annulled", "table=2"},
                                             {"round annulled", "round=2 more"},
                                             {"round annulled", "round=two"}}) {
    EXPECT_THROW(from_text(wrong), Error) << wrong.details;
  }
}

TEST(Timestamps, AreWrittenAndReadToTheMillisecond) {
  const WallTime time{Millis(1'806'197'400'250)};
  EXPECT_EQ(db::time_text(time), "2027-03-28 01:30:00.250+00");
  EXPECT_EQ(db::parse_time("2027-03-28 01:30:00.25+00"), time);
  EXPECT_EQ(db::parse_time("1969-12-31 23:59:59+00"), WallTime(Millis(-1000)));
  EXPECT_THROW(db::parse_time("yesterday"), Error);
}

}  // namespace
}  // namespace sakkok::act
