#include "base/system/network.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/numbers.h"

namespace sakkok {
namespace {

struct Subnet {
  std::uint32_t first;
  unsigned prefix;

  bool holds(Ipv4 address) const { return (address.bits ^ first) >> (32U - prefix) == 0; }
};

constexpr Subnet kLoopback{0x7F000000, 8};
// What an adapter gives itself when no router answers.
constexpr Subnet kSelfAssigned{0xA9FE0000, 16};
constexpr std::array kPrivateSubnets{Subnet{0x0A000000, 8}, Subnet{0xAC100000, 12},
                                     Subnet{0xC0A80000, 16}, kSelfAssigned};

}  // namespace

std::optional<Ipv4> Ipv4::parse(std::string_view text) {
  Ipv4 address;
  for (int part = 0; part < 4; ++part) {
    const std::size_t end = part < 3 ? text.find('.') : text.size();
    const auto byte = to_number<std::uint8_t>(text.substr(0, end));
    if (!byte || end == std::string_view::npos) return std::nullopt;
    address.bits = address.bits << 8U | *byte;
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return address;
}

std::string Ipv4::text() const {
  return fmt::format("{}.{}.{}.{}", bits >> 24U, bits >> 16U & 255U, bits >> 8U & 255U,
                     bits & 255U);
}

std::vector<Adapter> local_adapters() {
  std::vector<Adapter> adapters = connected_adapters();
  std::erase_if(adapters, [](const Adapter& adapter) { return kLoopback.holds(adapter.address); });
  std::ranges::stable_sort(adapters, {}, [](const Adapter& adapter) {
    return std::pair(kSelfAssigned.holds(adapter.address), adapter.kind);
  });
  return adapters;
}

std::string_view host_of(std::string_view address) {
  return address.substr(0, address.find(':', address.starts_with('[') ? address.find(']') : 0));
}

bool is_loopback(std::string_view address) {
  const std::string_view host = host_of(address);
  if (const auto number = Ipv4::parse(host)) return kLoopback.holds(*number);
  return host == "localhost" || host.ends_with(".localhost") || host == "[::1]" ||
         host.starts_with("[::ffff:127.");
}

bool is_on_local_network(std::string_view address) {
  const std::string_view host = host_of(address);
  if (const auto number = Ipv4::parse(host)) {
    return std::ranges::any_of(kPrivateSubnets, [&](Subnet net) { return net.holds(*number); });
  }
  return !is_loopback(host) &&
         (host.ends_with(".local") || host.find_first_of(".:") == std::string_view::npos);
}

}  // namespace sakkok
