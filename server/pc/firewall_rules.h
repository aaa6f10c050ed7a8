#pragma once

#include <string>
#include <vector>

#include "server/pc/facts.h"

namespace sakkok::server {

// An enabled inbound rule of the Windows firewall that names the server's program, or no program.
struct FirewallRule {
  enum class Protocol { Any, Tcp, Udp };
  bool allows = true;
  Protocol protocol = Protocol::Any;
  // As Windows writes them: "*", "7255" or "80,7000-7300".
  std::string ports = "*";
  // A rule for some addresses says nothing about the players'.
  bool covers_own_subnet = true;
};

// Fills in what these rules, all of the profile's, mean for a server on this port.
void apply_rules(FirewallProfile& profile, const std::vector<FirewallRule>& rules, int port);

}  // namespace sakkok::server
