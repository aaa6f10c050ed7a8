#include "server/pc/facts.h"

#include <fstream>

#include "base/club_files.h"
#include "base/numbers.h"
#include "base/system/disk.h"
#include "base/system/files.h"
#include "base/system/ports.h"
#include "base/unicode/time_zone.h"
#include "proto/wire.h"
#include "server/data_folder/last_copy.h"
#include "server/pc/system_facts.h"
#include "server/rpc/certificate.h"

namespace sakkok::server {
namespace {

constexpr const char* kListenFile = "listen.txt";
constexpr const char* kWebListenFile = "web-listen.txt";

Folder look_at_folder(const std::filesystem::path& path) {
  Folder folder{.path = path_to_utf8(std::filesystem::absolute(path))};
  std::error_code failure;
  const std::filesystem::directory_iterator contents(path, failure);
  if (failure) {
    const bool is_missing =
        failure == std::errc::no_such_file_or_directory || failure == std::errc::not_a_directory;
    folder.state = is_missing ? Folder::State::Missing : Folder::State::Closed;
    return folder;
  }
  folder.state = Folder::State::Open;
  if (const auto exposure = exposure_of(path)) folder.others_write = exposure->write;
  for (const char* secret : {kKeyFile, kSetupCodeFile, kMailPasswordFile, "backups", "postgres"}) {
    const Exposure exposure = exposure_of(path / secret).value_or(Exposure{});
    if (folder.exposed_secret.empty() && (exposure.read || exposure.write)) {
      folder.exposed_secret = secret;
    }
  }
  return folder;
}

std::optional<int> port_in(std::string_view address) {
  return to_number<std::uint16_t>(address.substr(address.rfind(':') + 1));
}

std::optional<std::string> noted_address(const std::filesystem::path& file) {
  std::string address;
  std::getline(std::ifstream(file), address);
  return port_in(address) ? std::optional(address) : std::nullopt;
}

// Trying the folder's lock could make a starting server fail. A killed one leaves its invitation
// behind, but not its port.
std::optional<bool> is_server_running(const std::filesystem::path& data_folder,
                                      const std::optional<std::string>& listen) {
  std::error_code ignored;
  if (!std::filesystem::exists(data_folder / kInvitationFile, ignored)) return false;
  return listen ? std::optional(try_port(*listen).is_taken) : std::nullopt;
}

std::optional<std::uintmax_t> free_bytes_at(const std::filesystem::path& folder) {
  std::error_code failure;
  const std::filesystem::space_info space = std::filesystem::space(folder, failure);
  return failure ? std::nullopt : std::optional(space.available);
}

// A line's further fields can hold names, or what somebody typed.
std::vector<std::string> troubles_in(const std::filesystem::path& log_file) {
  constexpr std::size_t kMostTroubles = 20;
  constexpr std::string_view kEvent = " event=\"";
  std::vector<std::string> troubles;
  std::ifstream log(log_file);
  for (std::string line; std::getline(log, line);) {
    const std::size_t event = line.find(kEvent);
    if (event == std::string::npos || line.rfind("level=info", event) != std::string::npos)
      continue;
    if (troubles.size() == kMostTroubles) troubles.erase(troubles.begin());
    troubles.push_back(line.substr(0, line.find('"', event + kEvent.size()) + 1));
  }
  return troubles;
}

}  // namespace

PcFacts gather_facts(const std::filesystem::path& data_folder, WallTime now) {
  PcFacts facts{.system = this_system(),
                .system_name = system_name(),
                .host_name = host_name(),
                .folder = look_at_folder(data_folder),
                .autostart = autostart_of(data_folder),
                .listen = noted_address(data_folder / kListenFile),
                .adapters = local_adapters(),
                .power = read_power(),
                .free_bytes = free_bytes_at(data_folder),
                .now = now,
                .time_zone = std::string(kDefaultTimeZone),
                .clock_is_synchronised = is_clock_synchronised()};
  facts.firewall = read_firewall(port_in(facts.listen.value_or("")).value_or(api::kDefaultPort));
  if (facts.folder.state != Folder::State::Closed) {
    facts.is_running = is_server_running(data_folder, facts.listen);
  }
  if (facts.folder.state == Folder::State::Open) {
    facts.last_copy = last_copy_time(data_folder);
    facts.web_listen = noted_address(data_folder / kWebListenFile);
    facts.web_is_served = std::filesystem::exists(data_folder / kWebFile);
    if (facts.web_listen) facts.web_firewall = read_firewall(port_in(*facts.web_listen).value());
    facts.troubles = troubles_in(data_folder / "logs" / "server.log");
  }
  return facts;
}

void note_web_listen_address(const std::filesystem::path& data_folder, const std::string& address) {
  address.empty() ? discard_path(data_folder / kWebListenFile)
                  : write_file(data_folder / kWebListenFile, address + "\n");
}

void note_listen_address(const std::filesystem::path& data_folder, const std::string& address) {
  if (noted_address(data_folder / kListenFile) != address) {
    write_file(data_folder / kListenFile, address + "\n");
  }
}

}  // namespace sakkok::server
