#pragma once

#include <optional>
#include <string>
#include <string_view>

// How a client finds its club on the local network. It broadcasts a question over UDP, and the
// club's server answers it alone. An answer is only a hint: the pinned certificate decides.
namespace sakkok {

// The same for every server, whatever its TCP port.
constexpr int kSearchPort = 7255;

std::string search_question(std::string_view fingerprint);

// It names the TCP port. It is shorter than the question, so it cannot serve to flood anyone.
std::string search_answer(int port);
std::optional<int> port_in_search_answer(std::string_view answer);

}  // namespace sakkok
