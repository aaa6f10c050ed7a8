#pragma once

#include <functional>
#include <string>

#include "client/core/net/network_thread.h"

namespace sakkok::client {

// Asks every local network for the club with this certificate, for a second. Anyone may answer, so
// an address is only worth a try. It runs on the network thread, and ends early once `is_wanted`
// says no.
struct Search {
  std::string fingerprint;
  std::function<bool()> is_wanted;
  std::function<void(const std::string& address)> on_found;
  Task on_end;
};
void start_search(Search search);

}  // namespace sakkok::client
