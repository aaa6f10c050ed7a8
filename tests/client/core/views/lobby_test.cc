#include <gmock/gmock.h>

#include "base/one_time_code.h"
#include "client/core/messages/message_board.h"
#include "client/core/views/lobby_view.h"
#include "documents/shown_ratings.h"

namespace sakkok::client {
namespace {

using std::chrono::seconds;
using testing::ElementsAre;
using testing::IsEmpty;

TEST(TableWatch, TellsEachInvitationRefusalStartAndClosingOnce) {
  const api::Person anna{AccountId{1}, "Anna"};
  const api::Person bela{AccountId{2}, "Béla"};
  api::FriendlyTable table{
      .table_id = 7,
      .host = anna,
      .seats = {{Army::Red, anna, true}, {Army::White, bela}, {Army::Green}, {Army::Dark}}};
  const auto news = [](TableWatch& watch, const api::Person& reader,
                       const std::vector<api::FriendlyTable>& tables) {
    std::vector<std::string> texts;
    for (const TableWatch::News& one : watch.update(tables, reader.account_id))
      texts.push_back(one.text);
    return texts;
  };
  TableWatch hosts;
  TableWatch guests;
  EXPECT_THAT(news(hosts, anna, {table}), IsEmpty());
  EXPECT_THAT(news(guests, bela, {table}),
              ElementsAre("Anna invites you to a game: QUAD · No clock."));
  EXPECT_THAT(news(guests, bela, {table}), IsEmpty());
  EXPECT_EQ(waiting_caption(table, anna.account_id), "Yet to answer: Béla. 2 seats are free.");
  EXPECT_THAT(news(guests, bela, {}),
              ElementsAre("You no longer have a seat at the table of Anna."));

  table.seats[1] = {.army = Army::White, .declined_by = bela};
  EXPECT_THAT(news(hosts, anna, {table}), ElementsAre("Béla has declined your invitation."));
  table.game_id = GameId{3};
  EXPECT_THAT(news(hosts, anna, {table}), ElementsAre("The game at the table of Anna has begun."));
  EXPECT_THAT(news(hosts, anna, {}), IsEmpty());
}

TEST(Messages, EveryOneGoesByItselfAndStaysAmongTheRecent) {
  using enum MessageBoard::Weight;
  for (const auto weight : {Info, Good, Warning, Danger}) {
    MessageBoard board;
    board.post({"Tea", weight});
    board.pass_time(seconds(9));
    EXPECT_NE(board.shown(), nullptr);
    board.pass_time(seconds(51));
    EXPECT_EQ(board.shown(), nullptr);
    EXPECT_EQ(board.recent().at(0).text, "Tea");
  }
}

TEST(Messages, AWarningComesBackFromUnderAPassingOneAndGoesWithItsSubject) {
  MessageBoard board;
  board.post({"Hurry", MessageBoard::Weight::Warning, "game/1"});
  board.post({"Saved"});
  board.pass_time(seconds(10));
  ASSERT_NE(board.shown(), nullptr);
  EXPECT_EQ(board.shown()->text, "Hurry");
  board.withdraw("game/1");
  EXPECT_EQ(board.shown(), nullptr);
}

TEST(ShownRatings, AreOnAChessScaleMarkedWhileProvisionalAndNeverNegative) {
  EXPECT_EQ(rating_caption(25, 10), "1500");
  EXPECT_EQ(rating_caption(21, 9), "1380?");
  EXPECT_EQ(rating_caption(-40, 99), "0");
  EXPECT_EQ(rating_caption(25, 0), "");
  EXPECT_EQ(rating_change_caption(25, 24.69, 1), "1491? (−9)");
  std::vector<api::Rating> list{
      {.mu = 30, .games = 1}, {.mu = 24, .games = 10}, {.mu = 26, .games = 40}};
  sort_by_shown_rating(list);
  EXPECT_THAT((std::array{list[0].mu, list[1].mu, list[2].mu}), ElementsAre(26, 24, 30));
}

TEST(OneTimeCodes, AreKnownByTheirShapeAndAnOrdinaryPasswordIsNot) {
  for (const char* code : {"K7MN-23AB-XWQ9", "k7mn 23ab xwq9 ", "K7MN23ABXWQ9"})
    EXPECT_TRUE(looks_like_one_time_code(code)) << code;
  for (const char* password : {"chatterhatch", "K7MN-23AB", "K7M-N23AB-XWQ9", "correct horse", ""})
    EXPECT_FALSE(looks_like_one_time_code(password)) << password;
}

}  // namespace
}  // namespace sakkok::client
