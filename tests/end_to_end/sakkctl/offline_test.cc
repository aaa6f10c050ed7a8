#include "base/system/ports.h"
#include "base/version.h"
#include "tests/end_to_end/harness/shell_user.h"
#include "tests/paths/paths.h"

namespace sakkok::end_to_end {
namespace {

TEST(SakkctlOffline, ItTellsItsVersionAndItsCommands) {
  const ShellUser user;
  EXPECT_THAT(user("--version"), mentions(std::string(version())));
  EXPECT_THAT(user("--help"), mentions("championship", "dispute", "audit"));
  EXPECT_THAT(user("round swap --help"), mentions("sakkctl round swap", "2:red"));
}

TEST(SakkctlOffline, WrongUsageExitsWithTwoAndNamesTheMistake) {
  const ShellUser user;
  EXPECT_THAT(user.usage_error(""), mentions("A command is missing"));
  EXPECT_THAT(user.usage_error("round"), mentions("publish"));
  EXPECT_THAT(user.usage_error("dance"), mentions("dance"));
  EXPECT_THAT(user.usage_error("move 1"), mentions("MOVE"));
  EXPECT_THAT(user.usage_error("login admin --password secret"), mentions("--password"));
  EXPECT_THAT(user.usage_error("championship create Cup --variant go"), mentions("go", "quad"));
  EXPECT_THAT(user.usage_error("championship create Cup --time 5"), mentions("--time", "10m"));
  EXPECT_THAT(user.usage_error("championship create Cup --time 999999d"), mentions("duration"));
  EXPECT_THAT(user.usage_error("championship create Cup --time 5m --no-clock"),
              mentions("one clock"));
  EXPECT_THAT(user.usage_error("rule result 1 1,2,3 --reason x"), mentions("four values"));
  EXPECT_THAT(user.usage_error("rule pause 1"), mentions("--reason"));
}

TEST(SakkctlOffline, WithoutAServerItSaysWhatToDo) {
  const ShellUser user;
  EXPECT_THAT(user.refusal("whoami"), mentions("sakkctl connect"));
  EXPECT_THAT(user.refusal("whoami --language hu"), mentions("Még nincs kiválasztva szerver"));
  EXPECT_THAT(user.refusal("connect sakk://127.0.0.1:1/#abc"), mentions("incomplete"));
  const std::string nobody = fmt::format("127.0.0.1:{}", free_loopback_port());
  EXPECT_THAT(user.refusal("connect --wait 100ms " + nobody),
              mentions(nobody, "cannot be reached"));
}

TEST(SakkctlOffline, RosterCheckPrintsAPlayerOnEachLine) {
  const ShellUser user;
  for (const char* name : {"invented.csv", "invented-utf16.tsv", "invented-1250.csv"}) {
    EXPECT_EQ(user(fmt::format("roster check '{}'", (test_data("fuzz/roster") / name).string())),
              "Bástya Ödön\tKitalált\t1850.5\tA\nFutó Győző\tKitalált\t\tA\n");
  }
  EXPECT_EQ(user("roster check -", "Név\tKlub\r\nMező Éva\tKitalált\r\n"),
            "Mező Éva\tKitalált\t\t\n");
  write_file(user.file("twice.csv"), "Név\nMező Éva\nMező Éva\n");
  EXPECT_THAT(user.refusal("roster check " + user.file("twice.csv")), mentions("Mező Éva", "3"));
  EXPECT_THAT(user.refusal("roster check " + user.file("lost.csv")), mentions("no file"));
}

TEST(SakkctlOffline, AGameFileIsReplayedOnEitherBoard) {
  const ShellUser user;
  write_file(user.file("games.sakk"), "[Game \"star\"]\ne2e4\n[Game \"quad\"]\ne3e4\n");
  EXPECT_THAT(user("game read " + user.file("games.sakk")),
              mentions(" 4   .  .  .  . rP  .  .  .    16 ", " 3  wP  .  .  .  . rP rP rP  ."));
  write_file(user.file("games.sakk"), "[Game \"star\"]\ne2e4\ne2e4\n");
  EXPECT_THAT(user.refusal("game read " + user.file("games.sakk")), mentions("Line 3"));
}

}  // namespace
}  // namespace sakkok::end_to_end
