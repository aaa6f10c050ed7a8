#pragma once

#include <string>
#include <thread>
#include <vector>

// How members find the server.
namespace sakkok::server {

struct Whereabouts {
  std::string listen_host;
  int port = 0;
  std::string fingerprint;
};

// With the machine's addresses of this moment, as a laptop moves between networks. The club's
// public address, if it has one, takes their place.
std::string make_invitation(const Whereabouts& server, const std::string& public_address);

// HOST:PORT, the likeliest first.
std::vector<std::string> own_addresses(const Whereabouts& server);

// Answers the neighbours who search for this club, until the thread is stopped. For a server on
// loopback there is no thread and no socket.
std::jthread answer_searches(const Whereabouts& server);

}  // namespace sakkok::server
