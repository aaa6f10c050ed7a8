#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <filesystem>

#include "base/error.h"
#include "base/system/network.h"

namespace sakkok {
namespace {

Ipv4 ipv4_of(const sockaddr* address) {
  return {ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr)};
}

sockaddr_in socket_address(Ipv4 address, int port) {
  return {.sin_family = AF_INET,
          .sin_port = htons(static_cast<std::uint16_t>(port)),
          .sin_addr = {htonl(address.bits)}};
}

// A VPN's tunnel and a container's bridge have no device behind them.
AdapterKind kind_of_adapter(const std::string& name) {
  std::error_code unknown;
  return std::filesystem::exists("/sys/class/net/" + name + "/device", unknown)
             ? AdapterKind::Plain
             : AdapterKind::Virtual;
}

}  // namespace

std::vector<Adapter> connected_adapters() {
  ifaddrs* first = nullptr;
  if (::getifaddrs(&first) != 0) return {};
  std::vector<Adapter> adapters;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    const bool connected = (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (connected && entry->ifa_addr != nullptr && entry->ifa_addr->sa_family == AF_INET) {
      adapters.push_back({entry->ifa_name, ipv4_of(entry->ifa_addr), ipv4_of(entry->ifa_netmask),
                          kind_of_adapter(entry->ifa_name)});
    }
  }
  ::freeifaddrs(first);
  return adapters;
}

std::string host_name() {
  std::array<char, HOST_NAME_MAX + 1> name{};
  return ::gethostname(name.data(), HOST_NAME_MAX) == 0 ? name.data() : "";
}

UdpSocket::UdpSocket(int port) : socket_(::socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0)) {
  const int descriptor = static_cast<int>(socket_);
  const int on = 1;
  ::setsockopt(descriptor, SOL_SOCKET, SO_BROADCAST, &on, sizeof on);
  if (port != 0) ::setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  const sockaddr_in everywhere = socket_address({}, port);
  if (::bind(descriptor, reinterpret_cast<const sockaddr*>(&everywhere), sizeof everywhere) != 0) {
    const std::string cause = std::generic_category().message(errno);
    ::close(descriptor);
    throw Error(Cause::Unavailable, cause);
  }
}

UdpSocket::~UdpSocket() { ::close(static_cast<int>(socket_)); }

void UdpSocket::send(const Datagram& datagram) const {
  const sockaddr_in to = socket_address(datagram.address, datagram.port);
  ::sendto(static_cast<int>(socket_), datagram.bytes.data(), datagram.bytes.size(), MSG_DONTWAIT,
           reinterpret_cast<const sockaddr*>(&to), sizeof to);
}

std::optional<Datagram> UdpSocket::receive(Millis patience) const {
  pollfd watched{.fd = static_cast<int>(socket_), .events = POLLIN};
  if (::poll(&watched, 1, static_cast<int>(patience.count())) != 1) return std::nullopt;
  std::string bytes(kLongestDatagram, '\0');
  sockaddr_in from{};
  socklen_t from_size = sizeof from;
  const ssize_t size = ::recvfrom(watched.fd, bytes.data(), bytes.size(), MSG_DONTWAIT,
                                  reinterpret_cast<sockaddr*>(&from), &from_size);
  if (size < 0) return std::nullopt;
  bytes.resize(static_cast<std::size_t>(size));
  return Datagram{{ntohl(from.sin_addr.s_addr)}, ntohs(from.sin_port), std::move(bytes)};
}

}  // namespace sakkok
