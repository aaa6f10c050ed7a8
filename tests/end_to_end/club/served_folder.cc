#include "tests/end_to_end/club/served_folder.h"

#include <csignal>

#include "api/audit.h"

namespace sakkok::end_to_end {
namespace {

Command on_free_port(Command command) {
  command.arguments.insert(command.arguments.end(), {"--listen", "127.0.0.1:0"});
  return command;
}

}  // namespace

SeenClub look_at(const Invitation& server) {
  namespace rpc = api::rpc;
  client::Connection admin(server, {.patience = std::chrono::minutes(1)});
  admin.set_token(admin.call<rpc::LogIn>({.login = "admin", .password = kPassword}).token);
  EXPECT_TRUE(admin.call<rpc::VerifyAudit>().intact);
  return {server.fingerprint, admin.call<rpc::GetClub>().name,
          admin.call<rpc::ListAccounts>().accounts};
}

ServedFolder::ServedFolder(Command command)
    : server_(on_free_port(std::move(command)), logs_.path() / "errors.log") {
  if (!server_.read_line()) throw std::runtime_error(read_file(logs_.path() / "errors.log"));
  invitation_ = parse_invitation(server_.read_line().value());
}

void ServedFolder::stop() {
  server_.signal(SIGTERM);
  EXPECT_EQ(server_.wait(), 0);
}

std::string first_line(const Outcome& outcome) {
  EXPECT_EQ(outcome.exit_code, 0) << outcome.errors;
  return outcome.output.substr(0, outcome.output.find('\n'));
}

std::vector<std::string> names_in(const std::filesystem::path& folder) {
  std::vector<std::string> names;
  for (const std::filesystem::path& entry : std::filesystem::directory_iterator(folder))
    names.push_back(entry.filename());
  return names;
}

}  // namespace sakkok::end_to_end
