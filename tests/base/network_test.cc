#include "base/system/network.h"

#include <gmock/gmock.h>

namespace sakkok {

TEST(Network, AnAddressIsReadOnlyWhenItIsFourBytes) {
  EXPECT_EQ(Ipv4::parse("192.168.1.10").value().text(), "192.168.1.10");
  for (const char* text : {"", "1.2.3", "1.2.3.", "1.2.3.4.5", "1.2.3.256", "club-pc", "1..2.3"})
    EXPECT_FALSE(Ipv4::parse(text)) << text;
}

TEST(Network, AnAdapterKnowsItsSubnet) {
  const Adapter adapter{"wifi", *Ipv4::parse("10.1.2.3"), *Ipv4::parse("255.255.252.0")};
  EXPECT_EQ(adapter.broadcast_address().text(), "10.1.3.255");
  EXPECT_TRUE(adapter.is_neighbour(*Ipv4::parse("10.1.0.9")));
  EXPECT_FALSE(adapter.is_neighbour(*Ipv4::parse("10.1.4.9")));
}

TEST(Network, LoopbackAndLocalAddressesAreToldFromDistantOnes) {
  for (const char* address : {"127.0.0.1:7255", "127.9.9.9", "localhost:1", "[::1]:7255"})
    EXPECT_TRUE(is_loopback(address) && !is_on_local_network(address)) << address;
  for (const char* address : {"192.168.1.10:7255", "172.31.0.1", "club-pc:7255", "club.local"})
    EXPECT_TRUE(!is_loopback(address) && is_on_local_network(address)) << address;
  for (const char* address : {"127.example.org:1", "172.32.0.1:7255", "[2001:db8::1]:7255"})
    EXPECT_TRUE(!is_loopback(address) && !is_on_local_network(address)) << address;
}

}  // namespace sakkok
