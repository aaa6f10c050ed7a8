#pragma once

#include <cstdint>
#include <string>

namespace sakkok::end_to_end {

constexpr int kFaultKinds = 8;

// Eight computer players play championships while so many faults hit the server, the database and
// the network. Whatever was lost, doubled or charged fails the running test. Returns a report.
//
// The seed fixes the faults and how many moves lie between them, but not what is in flight.
std::string play_through_faults(int faults, std::uint64_t seed);

}  // namespace sakkok::end_to_end
