#include <csignal>
#include <fstream>

#include "db/postgres/tools.h"
#include "tests/end_to_end/club/served_folder.h"
#include "tests/end_to_end/harness/checks.h"

namespace sakkok::end_to_end {
namespace {

namespace fs = std::filesystem;

// A Debian has only one PostgreSQL. These are its real programs, which claim the next version.
class NewerPostgres {
 public:
  NewerPostgres() {
    // PostgreSQL may run under another account.
    fs::permissions(folder_.path(), fs::perms::others_exec, fs::perm_options::add);
    write_program("initdb", "");
    write_program("pg_ctl",
                  fmt::format("[ \"$1\" != --version ] || exec echo 'pg_ctl (PostgreSQL) {}.1'",
                              db::preferred_postgres() + 1));
  }

  void break_initdb() const { write_program("initdb", "exit 1"); }

  Command server_of(const TestClub& club) const {
    Command command = server_command(club.folder().path(), {});
    command.environment["SAKKOK_POSTGRES_BIN"] = folder_.path();
    return command;
  }

 private:
  void write_program(const char* name, const std::string& first) const {
    write_file(folder_.path() / name, fmt::format("#!/bin/sh\n{}\nexec '{}' \"$@\"\n", first,
                                                  db::postgres_program(name).string()));
    fs::permissions(folder_.path() / name, static_cast<fs::perms>(0755));
  }

  TemporaryFolder folder_;
};

std::string cluster_identity(const TestClub& club) {
  return club.sql()->value<std::string>("SELECT system_identifier FROM pg_control_system()");
}

}  // namespace

TEST(Cluster, OneOfAnOlderPostgresIsKeptUntilTheClubHasMovedToTheNewerOne) {
  TestClub club;
  club.add_member("Kőrösi Űrsula");
  const SeenClub before = look_at(club.invitation());
  const std::string old_cluster = cluster_identity(club);
  club.stop_server();

  const NewerPostgres broken;
  broken.break_initdb();
  ServedFolder staying(broken.server_of(club));
  EXPECT_EQ(staying.look(), before);
  EXPECT_EQ(cluster_identity(club), old_cluster);
  EXPECT_THAT(read_file(club.folder().path() / "logs/server.log"),
              testing::HasSubstr("staying on the old PostgreSQL"));
  staying.stop();

  const NewerPostgres newer;
  EXPECT_EQ(ServedFolder(newer.server_of(club)).look(), before);
  EXPECT_NE(cluster_identity(club), old_cluster);
  EXPECT_THAT(names_in(club.folder().path() / "backups"),
              testing::ElementsAre(testing::EndsWith("before-upgrade")));
}

TEST(Cluster, WithItsProgramsGoneTheServerSaysHowToGoOnAndThatWorks) {
  TestClub club;
  const SeenClub before = look_at(club.invitation());
  const fs::path folder = club.folder().path();
  const std::string backup = first_line(run_command(server_command(folder, {"backup"})));
  club.stop_server();
  std::ofstream(folder / "postgres/data/PG_VERSION") << "13\n";
  EXPECT_THAT(run_command(server_command(folder, {"--listen", "127.0.0.1:0"})),
              testing::AllOf(fails_saying("Install PostgreSQL 13"),
                             fails_saying("restore --overwrite \"" + backup + '"')));
  first_line(run_command(server_command(folder, {"restore", "--overwrite", backup})));
  EXPECT_EQ(ServedFolder(club.folder()).look(), before);
}

TEST(Cluster, AFirstStartThatIsKilledIsRepeatedInAFolderThatAShellWouldMisread) {
  const TemporaryFolder parent;
  const fs::path folder = parent.path() / "a$b `c` \"d\" ő";
  {
    const ChildProcess killed(server_command(folder, {"--listen", "127.0.0.1:0"}),
                              parent.path() / "errors.log");
    ASSERT_TRUE(eventually([&] {
      return fs::exists(folder / "postgres") &&
             std::ranges::any_of(names_in(folder / "postgres"), [&](const std::string& name) {
               return name != "password" && fs::is_directory(folder / "postgres" / name / "base/1");
             });
    }));
  }
  ServedFolder server(server_command(folder, {}));
  EXPECT_TRUE(client::Connection(server.invitation()).call<api::rpc::GetClub>().needs_setup);
  server.stop();
}

}  // namespace sakkok::end_to_end
