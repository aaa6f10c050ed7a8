#include "tests/end_to_end/network/closed_network.h"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <cstdio>

#include "base/system/network.h"

namespace sakkok::end_to_end {
namespace {

Command ip_commands(const std::string& lines) {
  return {.program = "ip", .arguments = {"-batch", "-"}, .input = lines + '\n'};
}

void require_success(const Command& command) {
  const Outcome outcome = run_command(command);
  if (outcome.exit_code != 0) throw std::runtime_error(command.input + outcome.errors);
}

std::string readdressing(const std::string& address) {
  return "address flush dev eth0" +
         (address.empty() ? "" : fmt::format("\naddress add {}/24 dev eth0", address));
}

}  // namespace

Machine::Machine(const std::string& name)
    : holder_({"unshare",
               {"--net", "--uts", "sh", "-c", R"(hostname "$0" && echo up && exec cat)", name}},
              logs_.path() / "errors.log") {
  if (holder_.read_line() != "up") throw std::runtime_error(read_file(logs_.path() / "errors.log"));
  ip("link set lo up");
}

Command Machine::inside(Command command) const {
  command.arguments.insert(command.arguments.begin(),
                           {"--target", std::to_string(id()), "--net", "--uts", command.program});
  command.program = "nsenter";
  return command;
}

void Machine::ip(const std::string& words) const { require_success(inside(ip_commands(words))); }

ClosedNetwork::ClosedNetwork() {
  if (!local_adapters().empty()) throw std::runtime_error("This is not a network of our own.");
  switch_.ip(fmt::format(R"(link add hall type bridge
                            link add players type veth peer name eth0 netns {}
                            link add laptop type veth peer name eth0 netns {}
                            link set players master hall up
                            link set laptop master hall up
                            link set hall up)",
                         ::getpid(), laptop_.id()));
  laptop_.ip("link set eth0 up");
  require_success(ip_commands("link set lo up\nlink set eth0 up"));
}

ClosedNetwork::~ClosedNetwork() { run_command(ip_commands("link delete eth0")); }

void ClosedNetwork::move_laptop(const std::string& address) const {
  laptop_.ip(readdressing(address));
}

void ClosedNetwork::move_players(const std::string& address) {
  require_success(ip_commands(readdressing(address)));
}

}  // namespace sakkok::end_to_end

int main(int count, char** arguments) {
  constexpr const char* kInside = "SAKKOK_IN_CLOSED_NETWORK";
  std::vector<const char*> again{"unshare", "--net"};
  if (::geteuid() != 0) again.insert(again.end(), {"--map-current-user", "--keep-caps"});
  again.insert(again.end(), arguments, arguments + count + 1);

  testing::InitGoogleMock(&count, arguments);
  if (GTEST_FLAG_GET(list_tests) || std::getenv(kInside) != nullptr) return RUN_ALL_TESTS();
  ::setenv(kInside, "1", 1);
  ::execvp(again.front(), const_cast<char**>(again.data()));
  std::perror(again.front());
  return 1;
}
