#include <gmock/gmock.h>

#include "client/core/views/lobby_view.h"

namespace sakkok::client {
namespace {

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

}  // namespace
}  // namespace sakkok::client
