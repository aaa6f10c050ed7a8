#include "server/pc/firewall_rules.h"

#include <algorithm>
#include <sstream>

#include "base/numbers.h"
#include "proto/invitation/search.h"

namespace sakkok::server {
namespace {

bool lists_port(const std::string& ports, int port) {
  std::istringstream list(ports);
  for (std::string item; std::getline(list, item, ',');) {
    const std::size_t dash = item.find('-');
    const auto first = to_number<int>(item.substr(0, dash));
    const auto last = dash == std::string::npos ? first : to_number<int>(item.substr(dash + 1));
    if (first && last && *first <= port && port <= *last) return true;
  }
  return ports.empty() || ports == "*";
}

}  // namespace

void apply_rules(FirewallProfile& profile, const std::vector<FirewallRule>& rules, int port) {
  using Protocol = FirewallRule::Protocol;
  const auto has_rule = [&](bool allows, Protocol protocol, int number) {
    return std::ranges::any_of(rules, [&](const FirewallRule& rule) {
      return rule.allows == allows && rule.covers_own_subnet && lists_port(rule.ports, number) &&
             (rule.protocol == protocol || rule.protocol == Protocol::Any);
    });
  };
  // A rule that blocks wins over every rule that allows.
  profile.has_blocking_rule =
      has_rule(false, Protocol::Tcp, port) || has_rule(false, Protocol::Udp, kSearchPort);
  profile.admits_players |= has_rule(true, Protocol::Tcp, port);
  profile.admits_search |= has_rule(true, Protocol::Udp, kSearchPort);
}

}  // namespace sakkok::server
