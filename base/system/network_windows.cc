#include <winsock2.h>
#include <ws2tcpip.h>
// This one needs the two above.
#include <iphlpapi.h>

#include "base/error.h"
#include "base/system/network.h"
#include "base/system/win32.h"

namespace sakkok {
namespace {

sockaddr_in socket_address(Ipv4 address, int port) {
  sockaddr_in result{.sin_family = AF_INET, .sin_port = htons(static_cast<u_short>(port))};
  result.sin_addr.s_addr = htonl(address.bits);
  return result;
}

AdapterKind kind_of_adapter(const IP_ADAPTER_ADDRESSES& adapter, Ipv4 address) {
  // Mobile Hotspot gives itself this address, and has no router.
  if (address == Ipv4::parse("192.168.137.1")) return AdapterKind::Hotspot;
  if (adapter.IfType != IF_TYPE_ETHERNET_CSMACD && adapter.IfType != IF_TYPE_IEEE80211) {
    return AdapterKind::Virtual;
  }
  // Those of VPNs and virtual machines often call themselves Ethernet too.
  MIB_IF_ROW2 details{.InterfaceLuid = adapter.Luid};
  if (GetIfEntry2(&details) == NO_ERROR && !details.InterfaceAndOperStatusFlags.HardwareInterface) {
    return AdapterKind::Virtual;
  }
  return adapter.FirstGatewayAddress != nullptr ? AdapterKind::Routed : AdapterKind::Plain;
}

}  // namespace

std::vector<Adapter> connected_adapters() {
  constexpr ULONG kDetails =
      GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
  std::vector<IP_ADAPTER_ADDRESSES> memory;
  ULONG size = 0;
  ULONG result = ERROR_BUFFER_OVERFLOW;
  // An adapter may appear between two calls.
  while (result == ERROR_BUFFER_OVERFLOW) {
    memory.resize(size / sizeof(IP_ADAPTER_ADDRESSES) + 1);
    result = GetAdaptersAddresses(AF_INET, kDetails, nullptr, memory.data(), &size);
  }
  if (result != NO_ERROR) return {};

  std::vector<Adapter> adapters;
  for (const auto* adapter = memory.data(); adapter != nullptr; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp) continue;
    for (const auto* entry = adapter->FirstUnicastAddress; entry != nullptr; entry = entry->Next) {
      if (entry->DadState != IpDadStatePreferred) continue;
      const Ipv4 address{
          ntohl(reinterpret_cast<const sockaddr_in*>(entry->Address.lpSockaddr)->sin_addr.s_addr)};
      ULONG mask = 0;
      ConvertLengthToIpv4Mask(entry->OnLinkPrefixLength, &mask);
      adapters.push_back({win32::to_utf8(adapter->FriendlyName), address, Ipv4{ntohl(mask)},
                          kind_of_adapter(*adapter, address)});
    }
  }
  return adapters;
}

std::string host_name() {
  std::wstring name(NI_MAXHOST, L'\0');
  auto size = static_cast<DWORD>(name.size());
  if (!GetComputerNameExW(ComputerNameDnsHostname, name.data(), &size)) return {};
  return win32::to_utf8(name.substr(0, size));
}

UdpSocket::UdpSocket(int port) {
  WSADATA ignored{};
  WSAStartup(MAKEWORD(2, 2), &ignored);
  const SOCKET handle = WSASocketW(AF_INET, SOCK_DGRAM, 0, nullptr, 0,
                                   WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
  const BOOL yes = TRUE;
  const auto* on = reinterpret_cast<const char*>(&yes);
  setsockopt(handle, SOL_SOCKET, SO_BROADCAST, on, sizeof yes);
  if (port != 0) setsockopt(handle, SOL_SOCKET, SO_REUSEADDR, on, sizeof yes);
  u_long never_waits = 1;
  ioctlsocket(handle, FIONBIO, &never_waits);
  const sockaddr_in everywhere = socket_address({}, port);
  if (bind(handle, reinterpret_cast<const sockaddr*>(&everywhere), sizeof everywhere) != 0) {
    const std::string cause = win32::error_text(WSAGetLastError());
    closesocket(handle);
    throw Error(Cause::Unavailable, cause);
  }
  socket_ = static_cast<std::intptr_t>(handle);
}

UdpSocket::~UdpSocket() { closesocket(static_cast<SOCKET>(socket_)); }

void UdpSocket::send(const Datagram& datagram) const {
  const sockaddr_in to = socket_address(datagram.address, datagram.port);
  sendto(static_cast<SOCKET>(socket_), datagram.bytes.data(),
         static_cast<int>(datagram.bytes.size()), 0, reinterpret_cast<const sockaddr*>(&to),
         sizeof to);
}

std::optional<Datagram> UdpSocket::receive(Millis patience) const {
  WSAPOLLFD watched{.fd = static_cast<SOCKET>(socket_), .events = POLLRDNORM};
  if (WSAPoll(&watched, 1, static_cast<int>(patience.count())) != 1) return std::nullopt;
  std::string bytes(kLongestDatagram, '\0');
  sockaddr_in from{};
  int from_size = sizeof from;
  // It also fails to tell that an earlier datagram found no one.
  const int size = recvfrom(watched.fd, bytes.data(), kLongestDatagram, 0,
                            reinterpret_cast<sockaddr*>(&from), &from_size);
  if (size < 0) return std::nullopt;
  bytes.resize(static_cast<std::size_t>(size));
  return Datagram{{ntohl(from.sin_addr.s_addr)}, ntohs(from.sin_port), std::move(bytes)};
}

}  // namespace sakkok
