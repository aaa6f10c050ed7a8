#include "client/core/exports/fetch.h"
#include "tests/end_to_end/games/served_game.h"

namespace sakkok::end_to_end {
namespace {

class ServedEvidence : public ServedGame {
 protected:
  api::Evidence evidence() { return club.admin().call<api::rpc::GetEvidence>({id}); }

  // "+" for a connection, "-" for a disconnection, and "!" for one that the server caused.
  std::string presence_of(Army army) {
    std::string marks;
    for (const api::PresenceChange& change : evidence().presence) {
      if (change.person.account_id == player(army).id())
        marks += change.connected ? '+' : change.server_away ? '!' : '-';
    }
    return marks;
  }
};

TEST_F(ServedEvidence, HasAPlayersLineHoweverMuchTheSpectatorsWrite) {
  begin(one_minute());
  player(Red).call<api::rpc::SendChat>(
      {.game_id = id, .channel = api::ChatChannel::Table, .text = "Let us both attack Green"});
  club.sql()->run(
      R"(INSERT INTO game_chat (game_id, number, channel, author_id, message, made_at, move_count)
                     SELECT $1, number, 'spectators', $2, 'Noise', now(), 0
                     FROM generate_series(2, 2501) AS number)",
      id, club.admin().id());

  api::Evidence seen = evidence();
  EXPECT_EQ(seen.game.chat.size(), 1500);
  EXPECT_EQ(seen.chat_lines_left_out, 1001);
  client::complete_chat(club.admin(), seen);
  ASSERT_EQ(seen.game.chat.size(), 2501);
  EXPECT_EQ(seen.game.chat.front().text, "Let us both attack Green");
  EXPECT_EQ(seen.game.chat.back().number, 2501);
}

TEST_F(ServedEvidence, HasTheDisconnectionsThatTheServerCaused) {
  begin(one_minute());
  const Onlooker red(player(Red), id);
  { const Onlooker white(player(White), id); }
  ASSERT_TRUE(eventually([&] { return presence_of(White) == "+-"; }));

  club.sleep_machine(1h);
  ASSERT_TRUE(eventually([&] { return presence_of(Red).size() >= 3; }));
  club.restart_server();
  ASSERT_TRUE(eventually([&] { return presence_of(Red).size() >= 5; }));
  EXPECT_EQ(presence_of(Red), "+!+!+");
  EXPECT_EQ(presence_of(White), "+-");
}

TEST_F(ServedEvidence, ATimeBeyondTheCalendarIsRefusedByName) {
  for (const WallTime time : {WallTime::max(), WallTime::min()}) {
    EXPECT_THAT([&] { club.admin().call<api::rpc::ListGames>({.until_time = time}); },
                is_refused(Cause::BadInput, "years 1 to 9999"));
  }
}

}  // namespace
}  // namespace sakkok::end_to_end
