#include <cstdlib>

#include "api/club.h"
#include "api/games.h"
#include "base/system/ports.h"
#include "db/postgres/tools.h"
#include "tests/end_to_end/harness/checks.h"
#include "tests/end_to_end/harness/test_club.h"
#include "tests/paths/paths.h"

namespace sakkok::end_to_end {
namespace {

namespace fs = std::filesystem;
namespace rpc = api::rpc;
using std::chrono::minutes;

// Programs that are started while it lives have a disk that can be filled.
class FillableDisk {
 public:
  FillableDisk() {
    // PostgreSQL may run under another account.
    fs::permissions(folder_.path(), fs::perms::others_exec, fs::perm_options::add);
    const fs::path library = folder_.path() / "full_disk.so";
    fs::copy(built_file("tests/end_to_end/full_disk/libfull_disk.so"), library);
    ::setenv("LD_PRELOAD", library.c_str(), 1);
    ::setenv("SAKKOK_DISK_IS_FULL", flag().c_str(), 1);
  }
  ~FillableDisk() { ::unsetenv("LD_PRELOAD"); }

  void fill() const { write_file(flag(), ""); }
  void make_room() const { fs::remove(flag()); }

 private:
  fs::path flag() const { return folder_.path() / "full"; }

  TemporaryFolder folder_;
};

// A streaming replica of the club's database, by the commands of docs/operator.md.
class Replica {
 public:
  explicit Replica(const TestClub& club) {
    create_private_folder(home());
    fs::copy(club.folder().path() / "postgres" / "password", home());
    const db::Destination primary = db::split_password(club.folder().cluster().url());
    run("pg_basebackup",
        {"--dbname", primary.without_password, "--write-recovery-conf", "--checkpoint=fast",
         "--no-sync"},
        primary.password);
    folder_.cluster().start(port_);
  }

  int port() const { return port_; }
  db::PrivateCluster cluster() const { return folder_.cluster(); }
  void promote() const { run("pg_ctl", {"promote"}); }

 private:
  fs::path home() const { return folder_.path() / "postgres"; }

  void run(const char* program, std::vector<std::string> arguments,
           const std::string& password = {}) const {
    arguments.insert(arguments.end(), {"--pgdata", unprivileged_view(home()) / "data"});
    const Outcome outcome = run_command({.program = db::postgres_program(program),
                                         .arguments = arguments,
                                         .environment = {{"PGPASSWORD", password}},
                                         .unprivileged_folder = home()});
    if (outcome.exit_code != 0) throw std::runtime_error(outcome.errors);
  }

  ClubFolder folder_{ClubFolder::Cluster::None};
  int port_ = free_loopback_port();
};

void use_both(TestClub& club, const Replica& replica) {
  club.kill_server();
  club.start_server(
      fmt::format("user=sakkok dbname=postgres host=127.0.0.1,127.0.0.1 port={},{} "
                  "target_session_attrs=read-write",
                  club.database_port(), replica.port()));
}

}  // namespace

TEST(DatabaseFaults, AFullDiskStopsTheClocksWithAClearMessageAndLosesNothing) {
  TestClub club({.external_database = true});
  std::vector<api::Person> players;
  const std::vector<Member*> members = club.add_players(4);
  players.reserve(members.size());
  for (const Member* member : members) players.push_back({member->id()});
  Member& red = *members[0];
  const GameId game = red.call<rpc::CreateFriendlyGame>(
                             {.settings = {.time_control = {api::ClockKind::Increment, minutes(5)}},
                              .players = players})
                          .game_id;
  red.call<rpc::PlayMove>({.game_id = game, .move = "e3e4"});

  const FillableDisk disk;
  club.crash_database();
  club.start_database();
  disk.fill();
  int stored = 0;
  std::string refusal;
  while (refusal.empty() && stored < 1000) {
    try {
      club.admin().call<rpc::CreateAccount>({.name = fmt::format("Filler {}", stored)},
                                            {.patience = Millis(0)});
      ++stored;
    } catch (const Error& failure) {
      refusal = failure.what();
    }
  }
  EXPECT_THAT(refusal, testing::HasSubstr("disk is full. All clocks stand"));
  club.advance(minutes(30));

  disk.make_room();
  EXPECT_NO_THROW(
      members[1]->call<rpc::PlayMove>({.game_id = game, .move = "c5d5", .move_count = 1}));
  EXPECT_EQ(club.sql()->value<int>("SELECT count(*) FROM accounts WHERE name LIKE 'Filler %'"),
            stored);
  EXPECT_EQ(club.sql()->value<int>("SELECT count(*) FROM game_events WHERE event LIKE 'flag%'"), 0);
}

TEST(DatabaseFaults, TheServerGoesOnWithAPromotedSynchronousReplica) {
  TestClub club({.external_database = true});
  const Replica replica(club);
  use_both(club, replica);
  club.sql()->script("ALTER SYSTEM SET synchronous_standby_names = '*'");
  club.sql()->script("SELECT pg_reload_conf()");
  ASSERT_TRUE(eventually([&] {
    return club.sql()->value<bool>("SELECT sync_state = 'sync' FROM pg_stat_replication");
  }));
  const api::CreateAccountRequest request{.request_id = "once", .name = "Kept"};
  const api::LoginSlip slip = club.admin().call<rpc::CreateAccount>(request);

  club.crash_database();
  replica.promote();
  EXPECT_EQ(club.admin().call<rpc::CreateAccount>(request), slip);
  club.admin().call<rpc::CreateAccount>({.name = "After"});
  EXPECT_THAT(db::Connection(replica.cluster().url())
                  .column<std::string>("SELECT name FROM accounts ORDER BY id"),
              testing::ElementsAre("Admin", "Kept", "After"));
}

TEST(DatabaseFaults, TheServerStopsRatherThanGoOnWithAReplicaThatMissedCommits) {
  TestClub club({.external_database = true});
  const Replica replica(club);
  use_both(club, replica);
  club.wait_until_idle();
  const auto term = [](db::Connection&& db) { return db.value<int>("SELECT term FROM writer"); };
  ASSERT_TRUE(eventually([&] {
    return term(db::Connection(replica.cluster().url())) == term(std::move(*club.sql()));
  }));
  replica.promote();
  club.admin().call<rpc::CreateAccount>({.name = "Only on the first"});

  club.crash_database();
  ASSERT_TRUE(eventually([&] {
    return read_file(club.folder().path() / "errors.log").find("lacks changes") !=
           std::string::npos;
  }));
  club.server().close_input();
  EXPECT_EQ(club.server().wait(), 1);
}

}  // namespace sakkok::end_to_end
