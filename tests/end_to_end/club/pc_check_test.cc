#include <gmock/gmock.h>

#include <fstream>

#include "api/club.h"
#include "api/pc.h"
#include "base/system/process.h"
#include "tests/end_to_end/harness/server_command.h"
#include "tests/end_to_end/harness/test_club.h"

namespace sakkok::end_to_end {
namespace {

namespace fs = std::filesystem;
using Subject = api::PcSubject;
using Verdict = api::PcVerdict;
using testing::HasSubstr;
using testing::Not;

Outcome run_check(const fs::path& folder, std::vector<std::string> options,
                  const std::string& locale = "C.UTF-8") {
  options.insert(options.begin(), "check");
  Command command = server_command(folder, options);
  command.environment["LC_ALL"] = locale;
  return run_command(command);
}

api::PcPoint about(Subject subject, const api::PcCheck& check) {
  return check.points.at(raw(subject) - 1);
}

api::PcPoint about(Subject subject, const fs::path& folder) {
  return about(subject, api::from_json<api::PcCheck>(run_check(folder, {"--json"}).output));
}

}  // namespace

TEST(CheckThisPc, TheCommandSeesTheServerAndTheFolder) {
  TestClub club;
  const fs::path& folder = club.folder().path();
  EXPECT_EQ(about(Subject::Server, folder).verdict, Verdict::Fine);
  EXPECT_THAT(about(Subject::Addresses, folder).finding,
              HasSubstr("Only this PC can reach the club, at " + club.invitation().addresses[0]));
  club.admin().call<api::rpc::MakeBackup>();
  EXPECT_EQ(about(Subject::Folder, folder).verdict, Verdict::Fine);

  fs::permissions(folder / "key.pem", fs::perms::others_read, fs::perm_options::add);
  EXPECT_THAT(about(Subject::Folder, folder).finding, HasSubstr("can open key.pem"));

  club.kill_server();
  EXPECT_EQ(about(Subject::Server, folder).verdict, Verdict::Wrong);
}

TEST(CheckThisPc, TheCommandHasALineForEachPointAndCreatesNothing) {
  const TemporaryFolder parent;
  const Outcome english = run_check(parent.path() / "mistyped", {});
  EXPECT_EQ(english.exit_code, 1);
  EXPECT_EQ(std::ranges::count(english.output, '\n'), raw(Subject::Web));
  EXPECT_THAT(english.output, HasSubstr("wrong         Folder rights: There is no folder"));
  EXPECT_THAT(run_check(parent.path(), {}, "hu_HU.UTF-8").output, HasSubstr("A szerver nem fut."));
  EXPECT_THAT(run_check(parent.path(), {"--language", "hu"}).output, HasSubstr("Tűzfal"));
  EXPECT_EQ(run_check(parent.path(), {"--language", "de"}).exit_code, 2);
  EXPECT_TRUE(fs::is_empty(parent.path()));
}

TEST(CheckThisPc, TheReportNamesTroublesButNoSecret) {
  TestClub club;
  const fs::path& folder = club.folder().path();
  club.stop_server();
  std::ofstream(folder / "logs" / "server.log", std::ios::app)
      << R"(time=T level=error event="backup failed" cause="postgresql://club:hunter2@host")"
      << '\n';
  run_check(folder, {"--report", folder / "report.txt"});
  const std::string report = read_file(folder / "report.txt");
  EXPECT_THAT(report, HasSubstr("The server is not running."));
  EXPECT_THAT(report, HasSubstr("log: time=T level=error event=\"backup failed\"\n"));
  EXPECT_THAT(report, Not(HasSubstr("hunter2")));
  EXPECT_THAT(report, Not(HasSubstr("level=info")));
}

TEST(CheckThisPc, AnArbiterGetsItWithHisOwnClockCompared) {
  TestClub club;
  Member& arbiter = club.add_member("Arbiter", api::Role::Arbiter);
  const auto clock_at = [&](WallTime time) {
    return about(Subject::Clock, arbiter.call<api::rpc::CheckPc>({time}));
  };
  EXPECT_NE(clock_at(club.wall_time()).verdict, Verdict::Wrong);
  EXPECT_THAT(clock_at(club.wall_time()).finding, HasSubstr("2027-01-15 19:00"));
  EXPECT_EQ(clock_at(club.wall_time() + std::chrono::hours(1)).verdict, Verdict::Wrong);
}

}  // namespace sakkok::end_to_end
