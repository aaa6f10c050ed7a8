#include <csignal>
#include <thread>

#include "api/club.h"
#include "base/system/ports.h"
#include "tests/end_to_end/harness/checks.h"
#include "tests/end_to_end/harness/server_command.h"
#include "tests/end_to_end/harness/test_club.h"
#include "tests/paths/paths.h"

namespace sakkok::end_to_end {
namespace {

namespace rpc = api::rpc;
using testing::HasSubstr;

}  // namespace

TEST(Server, AFirstStartMakesAClusterAndACodeAndSigtermStopsBoth) {
  const ClubFolder folder(ClubFolder::Cluster::None);
  ChildProcess server(server_command(folder.path(), {"--listen", "127.0.0.1:0"}),
                      folder.path() / "errors.log");
  ASSERT_THAT(server.read_line(), testing::Optional(HasSubstr("ready")))
      << read_file(folder.path() / "errors.log");
  client::Connection first(parse_invitation(server.read_line().value()));
  EXPECT_TRUE(first.call<rpc::GetClub>().needs_setup);
  api::SetUpRequest request{.code = "AAAA-AAAA-AAAA", .name = "First", .password = kPassword};
  EXPECT_THAT([&] { first.call<rpc::SetUp>(request); },
              is_refused(Cause::NotLoggedIn, "not the code"));
  request.code = read_file(folder.path() / "setup-code.txt");
  EXPECT_EQ(first.call<rpc::SetUp>(request).account.role, api::Role::Administrator);
  for (const char* secret : {"key.pem", "postgres", "logs"}) {
    using std::filesystem::perms;
    EXPECT_EQ(std::filesystem::status(folder.path() / secret).permissions() &
                  (perms::group_all | perms::others_all),
              perms::none)
        << secret;
  }

  server.signal(SIGTERM);
  EXPECT_EQ(server.wait(), 0);
  EXPECT_FALSE(folder.cluster().running());
}

TEST(Server, WhatStopsItFromStartingIsNamed) {
  TestClub club;
  const ClubFolder other(ClubFolder::Cluster::None);
  EXPECT_THAT(
      run_command(server_command(other.path(), {"--listen", club.invitation().addresses[0]})),
      fails_saying("the port is taken"));
  EXPECT_FALSE(other.cluster().exists());
  EXPECT_THAT(run_command(server_command(other.path(), {"--listen", "7255"})),
              fails_saying("HOST:PORT"));
  EXPECT_THAT(run_command(server_command(club.folder().path(), {"--listen", "127.0.0.1:0"})),
              fails_saying("already running"));

  const Outcome unreachable = run_command(server_command(
      other.path(),
      {"--listen", "127.0.0.1:0", "--database",
       fmt::format("postgresql://me:hunter2@127.0.0.1:{}/club", free_loopback_port())}));
  EXPECT_THAT(unreachable, fails_saying("The database cannot be reached"));
  EXPECT_THAT(unreachable.errors, testing::Not(HasSubstr("hunter2")));
  EXPECT_EQ(run_command(server_command(other.path(), {"--no-such-flag"})).exit_code, 2);
  EXPECT_EQ(club.admin().call<rpc::GetClub>().name, "Test Club");
}

TEST(Server, ADatabaseOfANewerReleaseIsRefusedByName) {
  TestClub club;
  club.sql()->run(
      "INSERT INTO migrations (number, name, release) VALUES (9999, '9999_future.sql', '42.0.0')");
  club.stop_server();
  EXPECT_THAT(run_command(server_command(club.folder().path(), {"--listen", "127.0.0.1:0"})),
              fails_saying("Sakkok 42.0.0"));
}

TEST(Server, TheHealthServiceFollowsTheDatabase) {
  TestClub club({.external_database = true});
  const auto health = [&] {
    return club.admin().call_bytes("/grpc.health.v1.Health/Check", "", {});
  };
  const std::string serving = "\x08\x01";
  EXPECT_EQ(health(), serving);
  club.crash_database();
  EXPECT_TRUE(eventually([&] { return health() != serving; }));
  club.start_database();
  EXPECT_TRUE(eventually([&] { return health() == serving; }));
}

TEST(Server, ItDescribesItsApiOnlyWhenToldTo) {
  const auto list_services = [](client::Connection connection) {
    return connection.call_bytes("/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo",
                                 std::string("\x3a\x00", 2), {});
  };
  TestClub club;
  EXPECT_THAT([&] { list_services(club.connect()); }, is_refused(Cause::Outdated, "does not know"));
  club.kill_server();
  const ChildProcess server(
      server_command(club.folder().path(), {"--listen", "127.0.0.1:0", "--reflection"}),
      club.folder().path() / "errors.log");
  ASSERT_TRUE(server.read_line());
  EXPECT_THAT(list_services(client::Connection(parse_invitation(server.read_line().value()))),
              HasSubstr("sakkok.v1.Games"));
}

TEST(Server, APrivateClusterThatDiesIsStartedAgain) {
  TestClub club;
  club.admin().call<rpc::UpdateClub>({.name = "Before"});
  club.crash_database();
  EXPECT_EQ(club.admin().call<rpc::UpdateClub>({.time_zone = "Europe/Vienna"}).name, "Before");
}

TEST(Server, AnOutageIsExplainedAndNothingIsLost) {
  TestClub club({.external_database = true});
  club.crash_database();
  EXPECT_THAT(
      [&] { club.admin().call<rpc::UpdateClub>({.name = "During"}, {.patience = Millis(0)}); },
      is_refused(Cause::Unavailable, "database is away"));
  club.start_database();
  EXPECT_EQ(club.admin().call<rpc::GetClub>().name, "Test Club");
}

// The commit is held up on the database's side while the connection is cut, so the server cannot
// know whether it happened.
TEST(Server, ACommitOfUnknownOutcomeTakesEffectOnce) {
  TestClub club;
  const auto sql = club.sql();
  sql->script("ALTER SYSTEM SET synchronous_standby_names = 'absent'");
  sql->script("SELECT pg_reload_conf()");
  ASSERT_TRUE(eventually(
      [&] { return sql->value<std::string>("SHOW synchronous_standby_names") == "absent"; }));
  std::atomic<bool> cut = false;
  int sent = 0;
  const std::jthread cutter([&] {
    // The setting reaches the writer's connection a moment later, so requests go on until one
    // waits.
    EXPECT_TRUE(eventually([&] {
      return sql->value<bool>(
          "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'");
    }));
    cut = true;
    sql->script("ALTER SYSTEM RESET synchronous_standby_names");
    sql->script("SELECT pg_reload_conf()");
  });
  while (!cut) club.admin().call<rpc::CreateAccount>({.name = fmt::format("Member {}", ++sent)});
  club.wait_until_idle();
  EXPECT_EQ(club.sql()->value<int>("SELECT count(*) FROM accounts WHERE name LIKE 'Member %'"),
            sent);
}

TEST(Server, ASecondServerStandsByAndTakesOverFromAFrozenOneThatThenCannotWrite) {
  TestClub club({.real_time = true, .external_database = true});
  const ClubFolder second_folder(ClubFolder::Cluster::None);
  for (const char* file : {"certificate.pem", "key.pem"})
    std::filesystem::copy(club.folder().path() / file, second_folder.path());
  const db::Destination database = db::split_password(club.folder().cluster().url());
  Command command = server_command(
      second_folder.path(), {"--listen", "127.0.0.1:0", "--database", database.without_password});
  command.environment["PGPASSWORD"] = database.password;
  const ChildProcess second(command, second_folder.path() / "errors.log");
  ASSERT_TRUE(eventually([&] {
    return read_file(second_folder.path() / "errors.log").find("standing by") != std::string::npos;
  }));
  club.admin().call<rpc::UpdateClub>({.name = "First"});

  club.server().signal(SIGSTOP);
  ASSERT_THAT(second.read_line(), testing::Optional(HasSubstr("ready")));
  client::Connection follower(parse_invitation(second.read_line().value()));
  follower.set_token(club.admin().token());
  EXPECT_EQ(follower.call<rpc::GetClub>().name, "First");

  club.server().signal(SIGCONT);
  EXPECT_EQ(club.server().wait(), 1);
  EXPECT_THAT(read_file(club.folder().path() / "errors.log"),
              HasSubstr("Another server has taken"));
  EXPECT_EQ(follower.call<rpc::UpdateClub>({.name = "Second"}).name, "Second");
}

}  // namespace sakkok::end_to_end
