#include "api/club.h"
#include "api/games.h"
#include "tests/end_to_end/championships/contest.h"
#include "tests/end_to_end/harness/onlooker.h"

namespace sakkok::end_to_end {
namespace {

using std::chrono::hours;
using std::chrono::minutes;
using testing::IsEmpty;

constexpr const char* kGameOnPaper =
    "[Game \"quad\"]\ne3e4\n<resign red>\n<resign dark>\n<resign white>\n";

// Eight members who can log in, at two tables that wait ten minutes.
class WoodenBoards : public testing::Test {
 protected:
  static api::ChampionshipSettings patient_settings() {
    api::ChampionshipSettings settings = usual_settings(3);
    settings.game.waiting_ms = minutes(10);
    return settings;
  }

  WoodenBoards() {
    for (const Member* member : members_)
      club_.admin().call<rpc::AddPlayers>(
          {.championship_id = cup_.id, .account_ids = {member->id()}});
  }

  void play_usually_on_wood() {
    api::ChampionshipSettings settings = cup_.get().settings;
    settings.over_the_board = true;
    club_.admin().call<rpc::UpdateChampionship>({.championship_id = cup_.id, .settings = settings});
  }

  void move(int table, bool over_the_board) {
    club_.admin().call<rpc::MoveTable>(
        {.championship_id = cup_.id, .round = 1, .table = table, .over_the_board = over_the_board});
  }

  void schedule(int round, std::optional<bool> announced_only) {
    club_.admin().call<rpc::ScheduleRound>({.championship_id = cup_.id,
                                            .round = round,
                                            .start_time = club_.wall_time() + hours(1),
                                            .announced_only = announced_only});
  }

  Member& player_at(int table, int seat = 0) {
    return **std::ranges::find(members_, cup_.table(1, table).seats.at(seat).person.account_id,
                               &Member::id);
  }

  // The question that a window asks, in this release and the first, before it opens a board.
  bool is_called_to_the_screen(int table) {
    using enum api::GameState;
    return !player_at(table)
                .call<rpc::ListGames>(
                    {.mine = true, .states = {Waiting, Running, Paused, Adjourned}})
                .games.empty();
  }

  api::Table enter_file(int table, const std::string& text, const std::string& reason = {}) {
    return club_.admin()
        .call<rpc::EnterResult>({.championship_id = cup_.id,
                                 .round = 1,
                                 .table = table,
                                 .reason = reason,
                                 .brief = true,
                                 .game_file = text})
        .tables.at(0);
  }

  TestClub club_;
  std::vector<Member*> members_ = club_.add_players(8);
  Contest cup_{club_, patient_settings(), 0};
};

}  // namespace

TEST_F(WoodenBoards, AWoodenTableInAnOnlineRoundIsNeverForfeitedAndCallsNobody) {
  cup_.draw();
  move(2, true);
  cup_.draw();
  cup_.start();
  EXPECT_TRUE(is_called_to_the_screen(1));
  EXPECT_FALSE(is_called_to_the_screen(2));
  club_.restart_server();
  club_.advance(hours(3));
  EXPECT_EQ(cup_.table(1, 1).state, api::GameState::Finished);
  EXPECT_EQ(cup_.table(1, 2).state, api::GameState::Waiting);
  EXPECT_EQ(cup_.enter_result(1, 2).state, api::RoundState::Finished);
  EXPECT_EQ(club_.audit_difference(), "");
}

TEST_F(WoodenBoards, TheUsualWayHoldsUntilATableOrARoundDiffers) {
  play_usually_on_wood();
  cup_.start();
  EXPECT_FALSE(is_called_to_the_screen(1));
  club_.advance(hours(1));
  move(1, false);
  EXPECT_TRUE(is_called_to_the_screen(1));
  club_.restart_server();
  club_.advance(minutes(9));
  EXPECT_EQ(cup_.table(1, 1).state, api::GameState::Waiting);
  club_.advance(minutes(2));
  EXPECT_EQ(cup_.table(1, 1).state, api::GameState::Finished);
  cup_.enter_result(1, 2);
  const api::Round second =
      club_.admin().call<rpc::StartRound>({.championship_id = cup_.id, .round = 2, .online = true});
  EXPECT_FALSE(second.tables.at(0).over_the_board);
}

TEST_F(WoodenBoards, ADateMayBeOnlyAnAnnouncement) {
  schedule(1, true);
  club_.advance(hours(1) + minutes(1));
  EXPECT_THAT(cup_.get().rounds, IsEmpty());
  cup_.play_round();

  play_usually_on_wood();
  schedule(2, std::nullopt);
  club_.advance(hours(1) + minutes(1));
  EXPECT_EQ(cup_.get().rounds.size(), 1);
  schedule(2, false);
  club_.advance(hours(1));
  ASSERT_EQ(cup_.get().rounds.size(), 2);
  EXPECT_TRUE(cup_.table(2, 1).over_the_board);
}

TEST_F(WoodenBoards, TheArbiterIsAlertedInTimeToSaveADesertedTable) {
  std::atomic<int> alerts = 0;
  std::atomic<bool> listens = false;
  const client::Subscription notices =
      club_.admin().watch<rpc::WatchNotices>([] { return api::WatchNoticesRequest{}; },
                                             [&](const api::Notice& notice) {
                                               listens = true;
                                               if (notice.kind == api::NoticeKind::TableDeserted)
                                                 ++alerts;
                                             },
                                             [](const std::optional<Error>&) {});
  ASSERT_TRUE(eventually([&] { return listens.load(); }));
  cup_.start();
  club_.advance(minutes(4));
  EXPECT_FALSE(cup_.table(1, 1).deserted);
  club_.advance(minutes(1));
  EXPECT_TRUE(cup_.table(1, 1).deserted);
  EXPECT_TRUE(eventually([&] { return alerts == 2; }));

  move(1, true);
  club_.admin().call<rpc::WaitLonger>(
      {.championship_id = cup_.id, .round = 1, .table = 2, .more_ms = minutes(10)});
  EXPECT_FALSE(cup_.table(1, 2).deserted);
  club_.advance(minutes(14));
  EXPECT_TRUE(cup_.table(1, 2).deserted);
  EXPECT_TRUE(eventually([&] { return alerts == 3; }));
  club_.advance(minutes(1));
  EXPECT_EQ(cup_.table(1, 2).state, api::GameState::Finished);
  EXPECT_EQ(cup_.table(1, 1).state, api::GameState::Waiting);
  EXPECT_EQ(club_.audit_difference(), "");
}

TEST_F(WoodenBoards, ATableThatWasForfeitedCanStillBeMadeWooden) {
  cup_.start();
  club_.advance(minutes(10));
  ASSERT_EQ(cup_.get().rounds.at(0).state, api::RoundState::Finished);
  move(1, true);
  cup_.enter_result(1, 1, {2, 1, 3, 4});
  EXPECT_EQ(cup_.row_of(player_at(1, 1).id()).points.value, 4);
  EXPECT_EQ(club_.audit_difference(), "");
}

TEST_F(WoodenBoards, AGameInProgressMovesToWoodAndNoFlagFalls) {
  const GameId game = cup_.start().tables.at(0).game_id;
  std::deque<Onlooker> seated;
  for (int seat = 0; seat < 4; ++seat) seated.emplace_back(player_at(1, seat), game);
  club_.advance(std::chrono::seconds(10));
  player_at(1).call<rpc::PlayMove>({.game_id = game, .move = "e3e4"});
  move(1, true);
  club_.advance(hours(1));
  EXPECT_EQ(cup_.table(1, 1).state, api::GameState::Adjourned);
  EXPECT_FALSE(is_called_to_the_screen(1));
  cup_.enter_result(1, 1);
  EXPECT_THAT([&] { move(1, false); }, is_refused(Cause::WrongState, "is over"));
  EXPECT_EQ(club_.audit_difference(), "");
}

TEST_F(WoodenBoards, AResultFromAGameFileKeepsItsMoves) {
  cup_.start(true);
  EXPECT_THAT([&] { enter_file(1, "[Game \"quad\"]\ne3e4\n"); },
              is_refused(Cause::BadInput, "one finished game"));
  const api::Table first = enter_file(1, kGameOnPaper);
  EXPECT_EQ(first.seats.at(index_of(Army::Green)).result.value().place, 1);

  cup_.enter_result(1, 2);
  EXPECT_THAT([&] { enter_file(2, kGameOnPaper); }, is_refused(Cause::BadInput, "Reason"));
  const api::Table corrected = enter_file(2, kGameOnPaper, "The score sheet has turned up");
  club_.restart_server();
  for (const api::Table& table : {first, corrected}) {
    const api::GameView view = club_.admin().call<rpc::GetGame>({table.game_id});
    EXPECT_EQ(view.snapshot.move_count, 1);
    EXPECT_EQ(view.snapshot.state, api::GameState::Finished);
  }
  EXPECT_EQ(cup_.row_of(player_at(2, 2).id()).points.value, 4);
  EXPECT_EQ(club_.audit_difference(), "");
}

TEST_F(WoodenBoards, CheckInOpensAnewForEachEvening) {
  api::ChampionshipSettings settings = cup_.get().settings;
  settings.check_in_required = true;
  club_.admin().call<rpc::UpdateChampionship>({.championship_id = cup_.id, .settings = settings});
  for (Member* member : members_)
    member->call<rpc::UpdateEntry>({.championship_id = cup_.id, .checked_in = true});
  cup_.play_round();
  club_.admin().call<rpc::ReopenCheckIn>({.championship_id = cup_.id});
  std::vector<AccountId> come;
  for (std::size_t at = 0; at < 4; ++at) {
    members_[at]->call<rpc::UpdateEntry>({.championship_id = cup_.id, .checked_in = true});
    come.push_back(members_[at]->id());
  }
  EXPECT_THAT(seated(cup_.start(true)), testing::UnorderedElementsAreArray(come));
  EXPECT_EQ(club_.audit_difference(), "");
}

}  // namespace sakkok::end_to_end
