#include "api/fair_play.h"

#include "tests/end_to_end/disputes/disputed_game.h"
#include "tests/end_to_end/harness/held_writer.h"
#include "tests/end_to_end/harness/shell_user.h"
#include "tests/end_to_end/harness/sparing_game.h"

namespace sakkok::end_to_end {
namespace {

using testing::ElementsAre;

class FairPlay : public DisputedGame {
 protected:
  FairPlay() {
    api::GameSettings settings = one_minute();
    settings.start_position = kSparingStart;
    start_round(settings);
    for (const char* move : kSparingMoves) play(move);
  }

  void end_game() {
    for (const Army army : {Army::Dark, Army::Green})
      player(army).call<rpc::ActAtTable>({.game_id = id, .action = api::TableAction::Resign});
  }
};

std::vector<int> numbers_of(const api::FairPlayFigure& figure) {
  std::vector<int> numbers;
  numbers.reserve(figure.moves.size());
  for (const api::MoveOfGame& move : figure.moves) numbers.push_back(move.move_number);
  return numbers;
}

TEST_F(FairPlay, AFinishedGameShowsWhoSparedWhomAndNeedsNoWriter) {
  EXPECT_THAT([&] { arbiter.call<rpc::GetFairPlay>({id}); }, is_refused(Cause::WrongState, "over"));
  end_game();
  const HeldWriter held(club, HeldWriter::kAtOnce);
  const api::FairPlayFindings findings = arbiter.call<rpc::GetFairPlay>({id});

  ASSERT_EQ(findings.dealings.size(), 12U);
  for (const api::Dealings& dealings : findings.dealings) {
    const std::pair pair(dealings.player.account_id, dealings.rival.account_id);
    const bool is_reds = pair == std::pair(player(Army::Red).id(), player(Army::White).id());
    const bool is_whites = pair == std::pair(player(Army::White).id(), player(Army::Red).id());
    EXPECT_EQ(dealings.marked, is_reds || is_whites);
    if (is_reds) {
      EXPECT_THAT(numbers_of(dealings.captures_spared), ElementsAre(1, 5, 9, 13));
      EXPECT_GT(dealings.captures_spared.usual, 0);
    } else if (is_whites) {
      EXPECT_THAT(numbers_of(dealings.kings_given), ElementsAre(14));
    }
  }
  EXPECT_TRUE(findings.dealings.front().marked);
  EXPECT_EQ(arbiter.call<rpc::GetFairPlay>({id}), findings);
}

TEST_F(FairPlay, SakkctlShowsItToAnArbiterAndSaysThatItIsNoVerdict) {
  const ShellUser judge(club, arbiter.account.login);
  const ShellUser member(club, player(Army::Red).account.login);
  const std::string command = fmt::format("fair-play {}", raw(championship));
  EXPECT_THAT(judge(command), mentions("No finished game"));
  EXPECT_THAT(member.refusal(command), mentions("arbiter"));
  end_game();
  EXPECT_THAT(judge(command),
              mentions("never a verdict", "Worth a look", "4/5", fmt::format("{}:14", raw(id))));
  EXPECT_EQ(judge.json<api::FairPlayFindings>(command), arbiter.call<rpc::GetFairPlay>({id}));
  EXPECT_THAT(judge.refusal(command + " --game 999"), mentions("999"));
}

}  // namespace
}  // namespace sakkok::end_to_end
