#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/time.h"

// This machine's place on the local network.
namespace sakkok {

struct Ipv4 {
  std::uint32_t bits = 0;

  // Nothing unless the text is four numbers with dots between them.
  static std::optional<Ipv4> parse(std::string_view text);
  std::string text() const;

  bool operator==(const Ipv4&) const = default;
};

// In the order in which players are likely to be found there.
enum class AdapterKind { Hotspot, Routed, Plain, Virtual };

struct Adapter {
  std::string name;
  Ipv4 address;
  Ipv4 mask;
  AdapterKind kind = AdapterKind::Plain;

  bool is_neighbour(Ipv4 other) const { return ((other.bits ^ address.bits) & mask.bits) == 0; }
  Ipv4 broadcast_address() const { return {address.bits | ~mask.bits}; }
};

// One for each address by which another machine may reach this one, the likeliest first. They are
// read from the system: nothing is sent.
std::vector<Adapter> local_adapters();
// The part of local_adapters() that each system has in its own way.
std::vector<Adapter> connected_adapters();

// As the system has it. Empty if it has none.
std::string host_name();

// These take HOST or HOST:PORT, and judge by its form alone.
std::string_view host_of(std::string_view address);
bool is_loopback(std::string_view address);
// A private address, or a name that only a local network knows.
bool is_on_local_network(std::string_view address);

struct Datagram {
  Ipv4 address;
  int port = 0;
  std::string bytes;
};

// It may send broadcasts, and shares its port with other programs that wait for them.
class UdpSocket {
 public:
  // Port 0 is any free one. Throws an Error with the system's words.
  explicit UdpSocket(int port = 0);
  ~UdpSocket();
  UdpSocket(const UdpSocket&) = delete;
  UdpSocket& operator=(const UdpSocket&) = delete;

  // One that cannot be sent is lost, as any datagram may be.
  void send(const Datagram& datagram) const;
  std::optional<Datagram> receive(Millis patience) const;

 private:
  static constexpr int kLongestDatagram = 512;

  std::intptr_t socket_;
};

}  // namespace sakkok
