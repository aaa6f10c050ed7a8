#include "server/club/whereabouts.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.h"
#include "base/system/network.h"
#include "proto/invitation/invitation.h"
#include "proto/invitation/search.h"
#include "server/runtime/log.h"

namespace sakkok::server {
namespace {

bool listens_everywhere(const Whereabouts& server) {
  return server.listen_host == "0.0.0.0" || server.listen_host == "[::]";
}

// None if it is not a list of addresses, as a name with an accent is not.
std::vector<std::string> addresses_in(const std::string& text) {
  try {
    return text.empty() ? std::vector<std::string>() : parse_invitation(text).addresses;
  } catch (const Error&) {
    return {};
  }
}

bool can_reach(const Whereabouts& server, Ipv4 asker) {
  return std::ranges::any_of(local_adapters(), [&](const Adapter& adapter) {
    return adapter.is_neighbour(asker) &&
           (listens_everywhere(server) || adapter.address.text() == server.listen_host);
  });
}

}  // namespace

// The name comes last: not every network knows it, and scripts take the first address.
std::vector<std::string> own_addresses(const Whereabouts& server) {
  const auto on_port = [&](const std::string& host) {
    return fmt::format("{}:{}", host, server.port);
  };
  if (!listens_everywhere(server)) return {on_port(server.listen_host)};
  std::vector<std::string> addresses;
  for (const Adapter& adapter : local_adapters()) {
    if (addresses.size() + 1 < kMostAddresses) addresses.push_back(on_port(adapter.address.text()));
  }
  if (addresses.empty()) addresses.push_back(on_port("127.0.0.1"));
  const std::vector<std::string> named = addresses_in(on_port(host_name()));
  if (named.size() == 1 && !is_loopback(named.front())) addresses.push_back(named.front());
  return addresses;
}

std::string make_invitation(const Whereabouts& server, const std::string& public_address) {
  const std::vector<std::string> chosen = addresses_in(public_address);
  return format_invitation({chosen.empty() ? own_addresses(server) : chosen, server.fingerprint});
}

std::jthread answer_searches(const Whereabouts& server) {
  const bool has_own_address = Ipv4::parse(server.listen_host) && !is_loopback(server.listen_host);
  if (!listens_everywhere(server) && !has_own_address) return {};
  try {
    return std::jthread(
        [server, socket = std::make_unique<UdpSocket>(kSearchPort)](const std::stop_token& stop) {
          const std::string question = search_question(server.fingerprint);
          while (!stop.stop_requested()) {
            const std::optional<Datagram> heard = socket->receive(Millis(250));
            if (heard && heard->bytes == question && can_reach(server, heard->address))
              socket->send({heard->address, heard->port, search_answer(server.port)});
          }
        });
  } catch (const Error& failure) {
    log_warning("members cannot search for this server",
                {{"udp_port", kSearchPort}, {"cause", failure.what()}});
    return {};
  }
}

}  // namespace sakkok::server
