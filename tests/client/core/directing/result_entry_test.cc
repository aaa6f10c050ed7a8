#include "client/core/directing/result_entry.h"

#include <gmock/gmock.h>

#include "base/error.h"

namespace sakkok::client {
namespace {

using enum Army;

std::string stored_places(const ResultEntry& entry) {
  std::string text;
  try {
    for (const api::SeatResult& seat : entry.value())
      text += std::to_string(seat.place) + (seat.absent ? "a" : "");
  } catch (const Error& error) {
    return error.what();
  }
  return text;
}

std::string after_typing(std::string_view text, Variant game = Variant::Quad) {
  ResultEntry entry(game);
  entry.type(text);
  return stored_places(entry);
}

}  // namespace

TEST(ResultEntry, ThreeClicksAreEnoughAndTheFourthDoesNoHarm) {
  ResultEntry entry(Variant::Quad);
  entry.pick(Dark);
  entry.pick(Green);
  EXPECT_THAT(stored_places(entry), testing::HasSubstr("finishing order"));
  entry.pick(White);
  EXPECT_EQ(entry.text(), "4321");
  entry.pick(Red);
  EXPECT_EQ(stored_places(entry), "4321");
  entry.pick(White);
  EXPECT_EQ(entry.place(White), 1);
  EXPECT_EQ(entry.place(Dark), 0);
}

TEST(ResultEntry, ASecondClickTakesAPlaceBack) {
  ResultEntry entry(Variant::Quad);
  for (const Army player : {Red, White, Green, White, Dark, Green}) entry.pick(player);
  EXPECT_EQ(stored_places(entry), "1432");
}

TEST(ResultEntry, NoRunOfClicksSharesAPlace) {
  constexpr int kClicks = 7;
  int complete = 0;
  for (int run = 0; run < 1 << (2 * kClicks); ++run) {
    ResultEntry entry(Variant::Quad);
    for (int click = 0; click < kClicks; ++click) entry.pick(kArmies[(run >> (2 * click)) & 3]);
    if (entry.text().empty()) continue;
    ++complete;
    ASSERT_THAT(stored_places(entry), testing::UnorderedElementsAre('1', '2', '3', '4')) << run;
  }
  EXPECT_GT(complete, 0);
}

TEST(ResultEntry, APlaceIsSharedOnlyOnPurpose) {
  EXPECT_THAT(after_typing("4322"), testing::HasSubstr("Green and Dark have the same place"));
  EXPECT_EQ(after_typing("4322="), "4311");
  EXPECT_EQ(after_typing("1223 ="), "1224");
  EXPECT_THAT(after_typing("1234="), testing::HasSubstr("none is"));

  ResultEntry entry(Variant::Quad);
  for (const Army player : {White, Red, Dark}) entry.pick(player);
  EXPECT_FALSE(entry.can_be_level(White));
  entry.set_level(Green, true);
  entry.pick(Green);
  EXPECT_EQ(entry.text(), "2133=");
  for (const Army player : {White, Red, Dark}) entry.pick(player);
  EXPECT_EQ(entry.text(), "2143");
}

TEST(ResultEntry, TypedPlacesAreCheckedAndTheAbsentComeLast) {
  EXPECT_EQ(after_typing("2134"), "2134");
  EXPECT_EQ(after_typing("2, 1, 3, 4"), "2134");
  EXPECT_EQ(after_typing("2-13"), "24a13");
  EXPECT_EQ(after_typing("----"), "1a1a1a1a");
  for (const char* slip : {"213", "21345", "2135", "2x34", "2034"})
    EXPECT_THAT(after_typing(slip), testing::HasSubstr("four places")) << slip;
}

TEST(ResultEntry, WithPartnersOneClickNamesTheWinners) {
  ResultEntry entry(Variant::Dual);
  entry.pick(Dark);
  EXPECT_EQ(stored_places(entry), "3131");
  entry.set_level(Red, true);
  EXPECT_EQ(stored_places(entry), "1111");
  entry.pick(Green);
  EXPECT_EQ(entry.text(), "1212");

  EXPECT_EQ(after_typing("1313", Variant::Dual), "1313");
  EXPECT_EQ(after_typing("1111=", Variant::Dual), "1111");
  EXPECT_EQ(after_typing("-212", Variant::Dual), "1a313");
  EXPECT_EQ(after_typing("-1-1", Variant::Dual), "3a13a1");
  EXPECT_THAT(after_typing("1111", Variant::Dual), testing::HasSubstr("same place"));
  EXPECT_THAT(after_typing("1234", Variant::Dual), testing::HasSubstr("Partners"));
}

TEST(ResultEntry, AKnownResultComesBackAsItWas) {
  const std::vector<api::SeatResult> rivals{{1, 2}, {4, 0, true}, {1, 1}, {3}};
  EXPECT_EQ(ResultEntry(Variant::Star, rivals).value(), rivals);
  EXPECT_EQ(ResultEntry(Variant::Star, rivals).text(), "1-13=");
  for (const std::vector<api::SeatResult>& pairs :
       {std::vector<api::SeatResult>{{3}, {1, 1}, {3}, {1}},
        std::vector<api::SeatResult>{{1}, {1}, {1, 0, true}, {1}}}) {
    EXPECT_EQ(ResultEntry(Variant::Pair, pairs).value(), pairs);
  }
}

}  // namespace sakkok::client
