#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/system/network.h"
#include "base/time.h"

// What can be seen of this PC, without any judgement. An empty optional is what could not be seen.
namespace sakkok::server {

enum class System { Linux, Windows };

enum class Autostart { NotAService, On, Off };

// What the Windows firewall does on one kind of network that the PC is connected to now.
struct FirewallProfile {
  bool is_public = false;
  bool is_on = true;
  bool blocks_everything = false;
  bool has_blocking_rule = false;
  bool admits_players = false;
  bool admits_search = false;
};

struct Firewall {
  std::vector<FirewallProfile> profiles;
  // The name of one whose rules cannot be read, such as ufw or a virus scanner's.
  std::string other;
};

// What the PC's ordinary accounts may do with a file or folder that is not theirs.
struct Exposure {
  bool read = false;
  bool write = false;
};

struct Folder {
  enum class State { Missing, Closed, Open };
  State state = State::Missing;
  std::string path;
  std::optional<bool> others_write;
  // The first thing in it that is secret, and yet open to others.
  std::string exposed_secret;
};

enum class Sleep { Never, UnlessAskedToStayAwake, ModernStandby };

struct Power {
  std::optional<Sleep> sleep;
  bool lid_puts_to_sleep = false;
  std::optional<bool> on_battery;
  std::optional<int> battery_percent;
};

struct PcFacts {
  System system = System::Linux;
  std::string system_name;
  std::string host_name;
  Folder folder;
  std::optional<bool> is_running;
  std::optional<Autostart> autostart;
  // HOST:PORT, now or when the server last ran.
  std::optional<std::string> listen;
  std::vector<Adapter> adapters;
  Firewall firewall;
  // HOST:PORT of the web pages, if they are switched on; whether they are served; and what the
  // firewall does with that port.
  std::optional<std::string> web_listen;
  bool web_is_served = false;
  Firewall web_firewall;
  Power power;
  std::optional<std::uintmax_t> free_bytes;
  WallTime now;
  std::string time_zone;
  bool clock_is_synchronised = false;
  std::optional<WallTime> caller_time;
  std::optional<WallTime> last_copy;
  // The log's last warnings and errors: when and what, without the details.
  std::vector<std::string> troubles;
};

// It only reads, and sends nothing. The server need not be running.
PcFacts gather_facts(const std::filesystem::path& data_folder, WallTime now);

// Leaves in the folder where the server listens, for gather_facts().
void note_listen_address(const std::filesystem::path& data_folder, const std::string& address);
// The same for the web pages. Empty while they are off.
void note_web_listen_address(const std::filesystem::path& data_folder, const std::string& address);

}  // namespace sakkok::server
