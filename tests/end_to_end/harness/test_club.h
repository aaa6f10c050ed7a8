#pragma once

#include <deque>

#include "api/accounts.h"
#include "client/core/net/connection.h"
#include "db/postgres/connection.h"
#include "tests/end_to_end/harness/child_process.h"
#include "tests/end_to_end/harness/club_folder.h"

namespace sakkok::end_to_end {

constexpr const char* kPassword = "correct horse";

// Logged in, on a connection of his own.
struct Member : client::Connection {
  using Connection::Connection;
  api::Account account;

  AccountId id() const { return account.account_id; }
};

struct ClubOptions {
  // The shipped sakk-server on the machine's time, instead of a time that only the test moves.
  bool real_time = false;
  // The test runs the PostgreSQL, so that it can take it away. A private one is restarted at once.
  bool external_database = false;
  bool daily_backups = false;
  // 2027-01-15 18:00 UTC
  WallTime wall_time{std::chrono::seconds(1'800'036'000)};
};

// A real server process with a real PostgreSQL, on loopback, whose administrator is "admin". When
// a test fails, the server's log is printed.
class TestClub {
 public:
  explicit TestClub(ClubOptions options = {});
  ~TestClub();

  Member& admin() { return members_.front(); }
  // His login is made from the name, and his password is kPassword.
  Member& add_member(const std::string& name, api::Role role = api::Role::Player);
  // "Player 1", "Player 2", ... with logins "player.1", ...
  std::vector<Member*> add_players(int count);
  // Not logged in.
  client::Connection connect() const;

  const Invitation& invitation() const { return invitation_; }
  const ClubFolder& folder() const { return folder_; }
  // A new connection to the club's database.
  std::unique_ptr<db::Connection> sql() const;
  // What the audit finds amiss. Empty if the club is intact.
  std::string audit_difference();

  // Each returns once the server has done all that fell due. While the server is down, only the
  // date moves on.
  void advance(Millis time);
  void sleep_machine(Millis time);
  void wait_until_idle() { advance({}); }
  // These two are for a writer that is held up: see HeldWriter.
  void jump(Millis time) { pass_time("jump", time); }
  void wait_for_queued_jobs(int count);
  WallTime wall_time() const { return options_.wall_time; }

  void kill_server();
  void stop_server();
  // On the same port, so the members' connections find it again.
  void start_server() { start_server({}); }
  void start_server(const std::string& database_url);
  void restart_server();
  ChildProcess& server() { return *server_; }

  // Immediate mode. Starting waits until the server has its database back.
  void crash_database();
  void start_database();
  int database_port() const { return database_port_; }

 private:
  void pass_time(std::string_view how, Millis time);
  void expect_line(std::string_view start);
  Member& new_member();

  ClubOptions options_;
  ClubFolder folder_;
  std::string address_ = "127.0.0.1:0";
  int database_port_ = 0;
  Invitation invitation_;
  std::optional<ChildProcess> server_;
  std::deque<Member> members_;
  int players_ = 0;
};

}  // namespace sakkok::end_to_end
