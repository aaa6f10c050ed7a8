#include <sys/timex.h>

#include <fstream>

#include "base/numbers.h"
#include "server/pc/system_facts.h"

namespace sakkok::server {
namespace {

namespace fs = std::filesystem;

// What follows `start` in the first line that begins so. Empty without such a line or file.
std::string line_after(const fs::path& file, std::string_view start = {}) {
  std::ifstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(start)) return line.substr(start.size());
  }
  return {};
}

bool is_unit_enabled(const char* target, const char* unit) {
  std::error_code ignored;
  return fs::is_symlink(fs::path("/etc/systemd/system") / target / unit, ignored);
}

bool never_sleeps() {
  std::error_code ignored;
  for (const char* unit : {"sleep.target", "suspend.target"}) {
    if (fs::read_symlink(fs::path("/etc/systemd/system") / unit, ignored) == "/dev/null")
      return true;
  }
  return fs::exists("/sys/kernel", ignored) && line_after("/sys/power/state").empty();
}

}  // namespace

System this_system() { return System::Linux; }

std::string system_name() {
  std::string name = line_after("/etc/os-release", "PRETTY_NAME=");
  std::erase(name, '"');
  return name.empty() ? "Linux" : name;
}

std::optional<Autostart> autostart_of(const fs::path& data_folder) {
  std::error_code ignored;
  if (!fs::equivalent(data_folder, "/var/lib/sakkok", ignored)) return Autostart::NotAService;
  return is_unit_enabled("multi-user.target.wants", "sakkok-server.service") ? Autostart::On
                                                                             : Autostart::Off;
}

// Only root may read the rules.
Firewall read_firewall(int /*port*/) {
  if (line_after("/etc/ufw/ufw.conf", "ENABLED=") == "yes") return {.other = "ufw"};
  if (is_unit_enabled("multi-user.target.wants", "firewalld.service"))
    return {.other = "firewalld"};
  if (is_unit_enabled("sysinit.target.wants", "nftables.service")) return {.other = "nftables"};
  return {};
}

// The group does not count: it is the owner's own, or one that an operator has chosen.
std::optional<Exposure> exposure_of(const fs::path& path) {
  std::error_code failure;
  const fs::perms rights = fs::status(path, failure).permissions();
  if (failure) return std::nullopt;
  return Exposure{.read = (rights & fs::perms::others_read) != fs::perms::none,
                  .write = (rights & fs::perms::others_write) != fs::perms::none};
}

Power read_power() {
  Power power;
  if (never_sleeps()) power.sleep = Sleep::Never;
  std::error_code failure;
  const fs::directory_iterator supplies("/sys/class/power_supply", failure);
  if (!failure) power.on_battery = false;
  for (const fs::directory_entry& entry : supplies) {
    const fs::path& supply = entry.path();
    // A mouse has a battery too.
    if (line_after(supply / "type") != "Battery" || line_after(supply / "scope") == "Device")
      continue;
    if (line_after(supply / "status") != "Discharging") continue;
    power.on_battery = true;
    power.battery_percent = to_number<int>(line_after(supply / "capacity"));
  }
  return power;
}

bool is_clock_synchronised() {
  timex only_read{};
  const int state = ::adjtimex(&only_read);
  return state >= 0 && state != TIME_ERROR;
}

}  // namespace sakkok::server
