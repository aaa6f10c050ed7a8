#include "api/audit.h"
#include "api/championships.h"
#include "api/disputes.h"
#include "tests/end_to_end/harness/shell_user.h"

namespace sakkok::end_to_end {
namespace {

// Game 1 is the one table of a STAR championship.
class SakkctlPlaying : public testing::Test {
 protected:
  SakkctlPlaying() {
    club_.add_players(4);
    admin_("championship create Kupa --variant star --rounds 1 --waiting 0");
    admin_("entry add Kupa player.1 player.2 player.3 player.4");
    const auto round = admin_.json<api::Round>("round start Kupa");
    for (const api::Seat& seat : round.tables.at(0).seats) {
      players_.emplace_back(club_,
                            "player." + seat.person.name.substr(seat.person.name.size() - 1));
    }
  }

  const ShellUser& player(Army army) const { return players_.at(index_of(army)); }
  api::GameSnapshot snapshot() {
    return club_.admin().call<api::rpc::GetGame>({GameId{1}}).snapshot;
  }

  TestClub club_;
  ShellUser admin_{club_, "admin"};
  std::deque<ShellUser> players_;
};

TEST_F(SakkctlPlaying, ABadMoveIsRefusedWithItsCauseAndChangesNothing) {
  const api::GameSnapshot before = snapshot();
  const ShellUser& red = player(Army::Red);
  EXPECT_THAT(red.refusal("move 1 e2e7"), mentions("pawn"));
  EXPECT_THAT(red.refusal("move 1 e6e8"), mentions("White"));
  EXPECT_THAT(red.refusal("move 1 knight"), mentions("knight"));
  EXPECT_THAT(red.refusal("move 1 e2e4 --after 3"), mentions("has changed"));
  EXPECT_THAT(red.refusal("move 9 e2e4"), mentions("9"));
  EXPECT_THAT(player(Army::White).refusal("move 1 e6e8"), mentions("Red"));
  EXPECT_THAT(admin_.refusal("move 1 e2e4"), mentions("do not play"));
  EXPECT_EQ(snapshot(), before);
}

TEST_F(SakkctlPlaying, AWatcherFollowsTheGameThroughARestartToItsEnd) {
  ChildProcess watcher(admin_.command("game watch 1"), admin_.file("watcher.log"));
  EXPECT_THAT(watcher.read_line(), testing::Optional(mentions("Kupa, round 1, table 1")));
  EXPECT_THAT(player(Army::Red)("game list --my-move"), mentions("Your move"));
  player(Army::Red)("move 1 e2e4");
  player(Army::Red)("say 1 good game");
  club_.restart_server();
  for (const Army army : kArmies) player(army)("game offer-draw 1");

  std::string seen;
  while (const auto line = watcher.read_line()) seen += *line + '\n';
  EXPECT_EQ(watcher.wait(), 0);
  EXPECT_THAT(seen, mentions("e2e4", "Dark offers a draw"));
  EXPECT_EQ(seen.find("e2e4"), seen.rfind("e2e4"));
  EXPECT_THAT(player(Army::Dark)("game show 1 --moves"), mentions("e2e4", "good game"));
  admin_("export game 1 --out " + admin_.file("one.sakk"));
  EXPECT_THAT(admin_("game read " + admin_.file("one.sakk")), mentions(snapshot().position));
}

TEST_F(SakkctlPlaying, ARulingShowsItsEffectFirstAndIsRefusedWhenPlayHasMovedOn) {
  player(Army::Red)("move 1 e2e4");
  const auto preview = admin_.json<api::RulingPreview>("rule take-back 1 0 --preview");
  EXPECT_EQ(preview.after.move_count, 0);
  player(Army::White)("move 1 e6e8");
  admin_.refusal(
      fmt::format("rule take-back 1 0 --reason Slip --seen {}", preview.before.last_event));
  player(Army::Red).refusal("rule take-back 1 0 --reason Slip");
  EXPECT_EQ(snapshot().move_count, 2);

  admin_("rule take-back 1 0 --reason Slip");
  admin_("rule add-time 1 dark 2m --reason Noise");
  admin_("rule take-time 1 dark 30s --reason Late");
  EXPECT_EQ(snapshot().clocks.at(3).left_ms, std::chrono::seconds(690));
  admin_("round pause Kupa 1 --reason Lunch");
  EXPECT_EQ(snapshot().state, api::GameState::Paused);
  admin_("rule resume 1 --reason Over");
  admin_("rule substitute 1 green computer:1 --reason Ill");
  admin_("rule result 1 4,3,2,1 --reason Agreed");
  EXPECT_EQ(snapshot().results.at(3).place, 1);
  EXPECT_THAT(admin_("rule annul 1 --replay --reason Again"), mentions("Game 2"));
}

TEST_F(SakkctlPlaying, ADisputeGoesFromTheCallToARulingAndAnAppeal) {
  player(Army::Red)("move 1 e2e4");
  EXPECT_THAT(player(Army::White)("dispute open 1 --reason 'He was helped' --move 1"),
              mentions("clocks are stopped"));
  player(Army::Red)("dispute state 1 I was not");
  EXPECT_THAT(admin_("dispute list"), mentions("He was helped", "waiting"));
  EXPECT_THAT(admin_("dispute take 1"), mentions("taken by Admin"));
  EXPECT_THAT(admin_("dispute show 1"), mentions("I was not", "e2e4"));
  EXPECT_THAT(admin_("rule warn 1 red --dispute 1 --reason Seen"), mentions("decided", "Seen"));
  admin_.refusal("dispute dismiss 1 --reason Twice");

  player(Army::Red)("dispute appeal 1 --reason Unfair");
  EXPECT_TRUE(admin_.json<api::Dispute>("dispute dismiss 1 --reason Stands").appeal_verdict);
  EXPECT_THAT(admin_.json<api::ListDisputesResponse>("dispute list").disputes, testing::IsEmpty());
}

TEST_F(SakkctlPlaying, TheAuditFailsAndNamesAMoveThatWasEditedInTheDatabase) {
  player(Army::Red)("move 1 e2e4");
  EXPECT_THAT(admin_("audit verify"), mentions("intact"));
  club_.sql()->script(
      "SET session_replication_role = replica;"
      "UPDATE game_events SET event = 'move d2d4' WHERE event LIKE 'move e2e4%'");
  EXPECT_THAT(admin_.refusal("audit verify"), mentions("Event 2 of game 1", "d2d4"));
  const Outcome as_json = admin_.run("audit verify --json");
  EXPECT_EQ(as_json.exit_code, 1);
  EXPECT_FALSE(api::from_json<api::AuditReport>(as_json.output).intact);
}

TEST_F(SakkctlPlaying, OneBotProcessPlaysForFourAccounts) {
  const std::string accounts = admin_.file("accounts.txt");
  write_file(accounts, fmt::format("player.1 {0}\r\n\r\nplayer.2 wrong one\r\n", kPassword));
  EXPECT_THAT(admin_.refusal("bot --accounts " + accounts), mentions("line 3", "password"));

  write_file(accounts,
             fmt::format("player.1 {0}\nplayer.2 {0}\nplayer.3\t{0}\nplayer.4 {0}", kPassword));
  const ChildProcess bots(admin_.command("bot --accounts " + accounts), admin_.file("bots.log"));
  EXPECT_TRUE(eventually([&] { return snapshot().state == api::GameState::Finished; }));
}

TEST_F(SakkctlPlaying, AFriendlyGameIsCreatedAndCalledOff) {
  const auto game = admin_.json<api::GameSummary>(
      "game create admin computer:1 'Player 2' computer:2 --variant dual --per-move 3d");
  EXPECT_EQ(game.seats.at(3).person.computer_level, 2);
  EXPECT_EQ(game.settings.time_control.base_ms, std::chrono::days(3));
  admin_("game call-off 2");
  EXPECT_THAT(admin_("game list --state annulled"), mentions("Friendly game"));
}

}  // namespace
}  // namespace sakkok::end_to_end
