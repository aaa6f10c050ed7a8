#include <gmock/gmock.h>

#include "client/core/messages/message_board.h"

namespace sakkok::client {
namespace {

using std::chrono::seconds;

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

}  // namespace
}  // namespace sakkok::client
