#include <map>
#include <regex>

#include "api/club.h"
#include "db/postgres/migrations.h"
#include "tests/end_to_end/club/served_folder.h"
#include "tests/end_to_end/harness/checks.h"
#include "tests/end_to_end/harness/test_club.h"

namespace sakkok::end_to_end {
namespace {

namespace rpc = api::rpc;

// The shipped server on a folder, with a sakkctl to talk to it.
class ExportedClub {
 public:
  explicit ExportedClub(const ClubFolder& folder) : server_(folder) {}

  std::string sakkctl(std::vector<std::string> arguments, std::string input = "") const {
    arguments.insert(arguments.begin(), {"--wait", "1m"});
    return first_line(run_command({.program = built_file("bin/sakkctl"),
                                   .arguments = std::move(arguments),
                                   .environment = {{"SAKKOK_HOME", home_.path() / "settings"}},
                                   .input = std::move(input)}));
  }

  // An export says when it was written. That is cut out, and so are the files that are packed.
  std::map<std::string, std::string> exports_seen_by(const std::string& login,
                                                     const std::string& password) const {
    const TemporaryFolder out;
    sakkctl({"login", login, "--server", format_invitation(server_.invitation())}, password);
    sakkctl({"export", "all", "1", out.path()});
    sakkctl({"export", "games", "1", "--out", out.path() / "games.sakk"});
    sakkctl({"audit", "verify"});
    const std::regex time_of_export(R"(· [\d-]+ \d\d:\d\d ·|/CreationDate \(D:.*\))");
    std::map<std::string, std::string> files;
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(out.path())) {
      if (file.extension() != ".xlsx" && file.extension() != ".pdf")
        files[file.filename()] = std::regex_replace(read_file(file), time_of_export, "");
    }
    return files;
  }

 private:
  ServedFolder server_;
  TemporaryFolder home_;
};

}  // namespace

TEST(Backups, AChampionshipRestoredIntoAnEmptyFolderGivesTheSameExports) {
  const ClubFolder original;
  const ExportedClub first(original);
  first.sakkctl({"demo", original.path(), "--players", "5", "--rounds", "2"});
  const std::string password = read_file(original.path() / "demo-password.txt");
  const std::string backup = first_line(run_command(server_command(original.path(), {"backup"})));
  const auto exports = first.exports_seen_by("demo", password);
  ASSERT_THAT(exports,
              testing::IsSupersetOf({testing::Key("standings.csv"), testing::Key("games.sakk")}));

  const ClubFolder empty(ClubFolder::Cluster::None);
  ASSERT_EQ(run_command(server_command(empty.path(), {"restore", backup})).errors, "");
  EXPECT_EQ(ExportedClub(empty).exports_seen_by("demo", password), exports);
}

TEST(Backups, ARestoreBringsTheClubAndItsCertificateBackAndNeverOverwritesUnasked) {
  TestClub club;
  club.add_member("Kőrösi Űrsula");
  const std::string backup =
      first_line(run_command(server_command(club.folder().path(), {"backup"})));
  const auto members = club.admin().call<rpc::ListAccounts>();

  const ClubFolder empty;
  ASSERT_EQ(run_command(server_command(empty.path(), {"restore", backup})).errors, "");
  EXPECT_EQ(ServedFolder(empty).look(), look_at(club.invitation()));

  club.add_member("Later");
  club.stop_server();
  EXPECT_THAT(run_command(server_command(club.folder().path(), {"restore", backup})),
              fails_saying("--overwrite"));
  EXPECT_THAT(
      run_command(server_command(club.folder().path(), {"restore", "--overwrite", empty.path()})),
      fails_saying("not a backup"));
  ASSERT_EQ(
      run_command(server_command(club.folder().path(), {"restore", "--overwrite", backup})).errors,
      "");
  club.start_server();
  EXPECT_EQ(club.admin().call<rpc::ListAccounts>(), members);
  EXPECT_THAT(
      club.admin().call<rpc::ListBackups>().backups,
      testing::Contains(testing::Field(&api::Backup::path, testing::EndsWith("before-restore"))));
}

TEST(Backups, OneIsMadeEachDayAndTheLastFourteenAreKept) {
  TestClub club({.daily_backups = true});
  const api::Backup asked = club.admin().call<rpc::MakeBackup>();
  club.advance(std::chrono::hours(2));
  EXPECT_THAT(club.admin().call<rpc::ListBackups>().backups, testing::ElementsAre(asked));
  for (int day = 0; day < 15; ++day) club.advance(std::chrono::days(1));
  const auto backups = club.admin().call<rpc::ListBackups>().backups;
  ASSERT_EQ(backups.size(), 15);
  EXPECT_EQ(backups.front().made_time, club.wall_time());
  EXPECT_EQ(backups.back(), asked);
}

TEST(Backups, ADayWithTheDateAYearAheadDoesNotStopTheDailyOnes) {
  TestClub club({.daily_backups = true});
  const std::filesystem::path ahead = club.admin().call<rpc::MakeBackup>().path;
  write_file(ahead / "time.txt", db::time_text(club.wall_time() + std::chrono::days(365)));
  const std::filesystem::path timeless = club.admin().call<rpc::MakeBackup>().path;
  write_file(timeless / "time.txt", "");
  club.advance(std::chrono::hours(1));
  EXPECT_EQ(club.admin().call<rpc::GetStatus>().last_backup_time, club.wall_time());
  EXPECT_THAT(names_in(ahead.parent_path()), testing::Contains(testing::EndsWith("daily")));
}

TEST(Backups, ARepeatedRequestMakesNoSecondOneAndAKilledOneIsClearedAway) {
  TestClub club;
  const std::filesystem::path home = club.folder().path() / "backups";
  std::filesystem::create_directories(home / "0123abcd.part");
  write_file(home / "notes.part", "not ours");
  const api::Backup first = club.admin().call<rpc::MakeBackup>({.request_id = "once"});
  club.restart_server();
  EXPECT_EQ(club.admin().call<rpc::MakeBackup>({.request_id = "once"}), first);
  EXPECT_THAT(names_in(home), testing::UnorderedElementsAre(
                                  std::filesystem::path(first.path).filename(), "notes.part"));
}

TEST(Backups, OneIsMadeBeforeAMigrationAndCanBeRestored) {
  TestClub club({.external_database = true});
  club.stop_server();
  club.sql()->script("DROP SCHEMA public CASCADE; CREATE SCHEMA public;" +
                     read_file(source_file("db/migrations/0001_club.sql")) + R"(;
      CREATE TABLE migrations (number integer PRIMARY KEY, name text, release text);
      INSERT INTO migrations VALUES (1, '0001_club.sql', '0.1.0');
      UPDATE club SET name = 'Régi kör')");

  club.start_server();
  EXPECT_EQ(db::schema_version(*club.sql()), db::newest_schema_version());
  EXPECT_EQ(club.connect().call<rpc::GetClub>().name, "Régi kör");
  const std::filesystem::path backup =
      *std::filesystem::directory_iterator(club.folder().path() / "backups");
  EXPECT_THAT(backup.string(), testing::EndsWith("before-upgrade"));
  // So that the first release can restore it, to go back.
  EXPECT_THAT(read_file(backup / "database.dump"), testing::StartsWith("PGDMP"));

  const ClubFolder old;
  ASSERT_EQ(run_command(server_command(old.path(), {"restore", backup})).errors, "");
  old.cluster().start();
  db::Connection restored(old.cluster().url());
  EXPECT_EQ(db::schema_version(restored), 1);
}

}  // namespace sakkok::end_to_end
