#include "tests/end_to_end/harness/test_club.h"

#include <csignal>
#include <iostream>

#include "api/audit.h"
#include "api/club.h"
#include "base/system/ports.h"
#include "tests/end_to_end/harness/checks.h"
#include "tests/paths/paths.h"

namespace sakkok::end_to_end {
namespace {

// Tests share two cores with each other.
const client::ConnectionOptions kPatient{.patience = std::chrono::minutes(1)};

}  // namespace

TestClub::TestClub(ClubOptions options) : options_(options) {
  if (options_.external_database) {
    database_port_ = free_loopback_port();
    folder_.cluster().start(database_port_);
  }
  start_server();
  Member& first = new_member();
  const api::Session session =
      first.call<api::rpc::SetUp>({.code = read_file(folder_.path() / "setup-code.txt"),
                                   .login = "admin",
                                   .name = "Admin",
                                   .password = kPassword,
                                   .club_name = "Test Club"});
  first.set_token(session.token);
  first.account = session.account;
}

TestClub::~TestClub() {
  members_.clear();
  server_.reset();
  if (!testing::Test::HasFailure() && std::uncaught_exceptions() == 0) return;
  for (const char* log : {"errors.log", "logs/server.log"}) {
    if (std::filesystem::exists(folder_.path() / log))
      std::cerr << "--- " << log << '\n' << read_file(folder_.path() / log);
  }
}

Member& TestClub::new_member() { return members_.emplace_back(invitation_, kPatient); }

Member& TestClub::add_member(const std::string& name, api::Role role) {
  const api::LoginSlip slip = admin().call<api::rpc::CreateAccount>({.name = name, .role = role});
  Member& member = new_member();
  const api::Session session = member.call<api::rpc::RedeemCode>(
      {.login = slip.account.login, .code = slip.code, .password = kPassword});
  member.set_token(session.token);
  member.account = session.account;
  return member;
}

std::vector<Member*> TestClub::add_players(int count) {
  std::vector<Member*> players(count);
  for (Member*& player : players) player = &add_member(fmt::format("Player {}", ++players_));
  return players;
}

client::Connection TestClub::connect() const { return client::Connection(invitation_, kPatient); }

std::unique_ptr<db::Connection> TestClub::sql() const {
  return std::make_unique<db::Connection>(folder_.cluster().url());
}

std::string TestClub::audit_difference() {
  const api::AuditReport report = admin().call<api::rpc::VerifyAudit>();
  EXPECT_EQ(report.intact, report.difference.empty());
  return report.difference;
}

void TestClub::advance(Millis time) { pass_time("advance", time); }

void TestClub::sleep_machine(Millis time) { pass_time("sleep", time); }

void TestClub::pass_time(std::string_view how, Millis time) {
  if (options_.real_time) throw std::logic_error("This club runs on the machine's time.");
  options_.wall_time += time;
  if (!server_) return;
  server_->write_line(fmt::format("{} {}", how, time.count()));
  expect_line("done");
}

void TestClub::wait_for_queued_jobs(int count) {
  server_->write_line(fmt::format("queue {}", count));
  expect_line("done");
}

void TestClub::expect_line(std::string_view start) {
  if (!server_->read_line().value_or("").starts_with(start)) {
    throw std::runtime_error("The server has ended: " + read_file(folder_.path() / "errors.log"));
  }
}

void TestClub::kill_server() { server_.reset(); }

void TestClub::stop_server() {
  options_.real_time ? server_->signal(SIGTERM) : server_->close_input();
  EXPECT_EQ(server_->wait(), 0);
  server_.reset();
}

void TestClub::start_server(const std::string& database_url) {
  db::Destination database =
      options_.external_database ? db::split_password(folder_.cluster().url()) : db::Destination{};
  if (!database_url.empty()) database.without_password = database_url;
  Command command{.environment = {{"PGPASSWORD", database.password}}};
  if (options_.real_time) {
    command.program = built_file("bin/sakk-server");
    command.arguments = {"--data-dir", folder_.path(), "--listen",
                         address_,     "--database",   database.without_password};
    if (!options_.daily_backups) command.arguments.emplace_back("--no-daily-backup");
  } else {
    command.program = built_file("tests/bin/sakk-test-server");
    command.arguments = {folder_.path(), address_, database.without_password,
                         std::to_string(options_.wall_time.time_since_epoch().count()),
                         fmt::format("{}", options_.daily_backups)};
  }
  server_.emplace(command, folder_.path() / "errors.log");
  expect_line(options_.real_time ? "The club's server is ready" : "ready");
  invitation_ = parse_invitation(read_file(folder_.path() / "invitation.txt"));
  address_ = invitation_.addresses.front();
}

void TestClub::restart_server() {
  kill_server();
  start_server();
}

void TestClub::crash_database() { folder_.cluster().stop(db::PrivateCluster::Stop::Immediate); }

void TestClub::start_database() {
  folder_.cluster().start(database_port_);
  // It goes through the writer, and is tried again until that works.
  if (server_) admin().call<api::rpc::GetStatus>();
}

}  // namespace sakkok::end_to_end
