#include <algorithm>

#include "api/results.h"
#include "engine/rules/notation.h"
#include "tests/end_to_end/harness/shell_user.h"
#include "tests/paths/paths.h"

namespace sakkok::end_to_end {
namespace {

class DemoScript : public testing::TestWithParam<const char*> {};

TEST_P(DemoScript, NineComputerPlayersFinishThreeRounds) {
  const TemporaryFolder out;
  const Outcome demo =
      run_command({.program = source_file("scripts/demo.sh"),
                   .arguments = {"--variant", GetParam(), "--players", "9", "--rounds", "3",
                                 "--out", out.path() / "results", "--json"},
                   .environment = {{"SAKKOK_BIN", built_file("bin")}, {"LC_ALL", "C.UTF-8"}}});
  ASSERT_EQ(demo.exit_code, 0) << demo.errors;

  const auto standings = api::from_json<api::Standings>(demo.output);
  EXPECT_EQ(variant_text(standings.settings.game.variant), GetParam());
  EXPECT_EQ(standings.state, api::ChampionshipState::Finished);
  const std::string csv = read_file(out.path() / "results/standings.csv");
  EXPECT_EQ(std::ranges::count(csv, '\n'), 1 + 9);
  int seats = 0;
  for (const api::StandingsRow& row : standings.rows) {
    EXPECT_THAT(csv, mentions(row.person.name));
    seats += row.games;
  }
  EXPECT_EQ(seats, 3 * 8);
  EXPECT_THAT(ShellUser()(fmt::format("game read '{}/results/games.sakk'", out.path().string())),
              mentions("Round: 3"));
}

INSTANTIATE_TEST_SUITE_P(EachGame, DemoScript, testing::Values("quad", "dual", "star", "pair"));

TEST(DemoCommand, ItLeavesARealClubAlone) {
  TestClub club;
  EXPECT_THAT(ShellUser().refusal("demo " + club.folder().path().string()), mentions("fresh"));
  EXPECT_EQ(club.admin().call<api::rpc::ListAccounts>().accounts.size(), 1);
}

}  // namespace
}  // namespace sakkok::end_to_end
