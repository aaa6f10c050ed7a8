// The audit of what an arbiter mends or moves.
#include "tests/end_to_end/championships/contest.h"

namespace sakkok::end_to_end {
namespace {

class MendingAudit : public testing::Test {
 protected:
  // What the audit says while a stored flag is the wrong way round.
  std::string with_flipped(const std::string& table, const std::string& flag) {
    EXPECT_EQ(club_.audit_difference(), "");
    const std::string flip = fmt::format("UPDATE {0} SET {1} = NOT {1}", table, flag);
    club_.sql()->script(flip);
    std::string difference = club_.audit_difference();
    club_.sql()->script(flip);
    return difference;
  }

  void move_table(bool over_the_board) {
    admin_.call<rpc::MoveTable>(
        {.championship_id = contest_.id, .round = 1, .table = 1, .over_the_board = over_the_board});
  }

  TestClub club_;
  Member& admin_ = club_.admin();
  Contest contest_{
      club_, {.name = "Cup", .game = {.waiting_ms = std::chrono::minutes(10)}, .rounds = 2}, 3};
};

TEST_F(MendingAudit, NamesAChampionshipWhoseRemovalIsNotAsRecorded) {
  const std::string unrecorded = "Cup is removed, although the chain does not record that.";
  EXPECT_EQ(with_flipped("championships", "removed"), unrecorded);
  admin_.call<rpc::RemoveChampionship>({.championship_id = contest_.id});
  EXPECT_EQ(with_flipped("championships", "removed"),
            "Cup is listed, although the chain records its removal.");
  admin_.call<rpc::RemoveChampionship>({.championship_id = contest_.id, .bring_back = true});
  EXPECT_EQ(with_flipped("championships", "removed"), unrecorded);
}

TEST_F(MendingAudit, NamesAPlayersCorrectionWhoseMarkIsMissingOrFalse) {
  admin_.call<rpc::AddPlayers>({.championship_id = contest_.id, .account_ids = {admin_.id()}});
  contest_.play_round();
  EXPECT_EQ(with_flipped("games", "corrected_by_player"),
            "Game 1 is marked as corrected by one of its players, but it was not.");
  contest_.enter_result(1, 1, {4, 3, 2, 1}, "Misread");
  EXPECT_EQ(with_flipped("games", "corrected_by_player"),
            "Game 1 was corrected by one of its players, but is not marked so.");
}

TEST_F(MendingAudit, FollowsATableToAWoodenBoardAndBack) {
  const std::string named =
      "Whether table 1 of round 1 of Cup is a wooden one is not what the chain records.";
  contest_.enter("Fourth");
  contest_.draw();
  move_table(true);
  admin_.call<rpc::DiscardRound>({.championship_id = contest_.id, .round = 1});
  contest_.draw();
  EXPECT_EQ(club_.audit_difference(), "");
  move_table(true);
  EXPECT_EQ(with_flipped("moved_tables", "over_the_board"), named);

  contest_.start();
  EXPECT_EQ(with_flipped("games", "over_the_board"), named);
  move_table(false);
  admin_.call<rpc::WaitLonger>(
      {.championship_id = contest_.id, .round = 1, .table = 1, .more_ms = std::chrono::minutes(5)});
  EXPECT_EQ(with_flipped("games", "over_the_board"), named);

  // The forfeited game is replaced by a new one.
  club_.advance(std::chrono::minutes(16));
  move_table(true);
  contest_.enter_result(1, 1);
  EXPECT_EQ(club_.audit_difference(), "");
}

}  // namespace
}  // namespace sakkok::end_to_end
