#include "documents/slips.h"

#include <gmock/gmock.h>

namespace sakkok {

TEST(Slips, ALongInvitationIsBrokenIntoLinesAndTwoOfItsAddressesAreOfferedForTyping) {
  const std::string addresses =
      "192.168.137.1:7255,192.168.100.200:7255,192.168.101.200:7255,192.168.102.200:7255,";
  const std::string fingerprint(64, 'f');
  const std::string invitation = "sakk://" + addresses + "172.28.240.1:7255,club-pc:7255/#";
  EXPECT_THAT(printable_slips(std::vector<api::LoginSlip>(1),
                              {.time_zone = "UTC", .invitation = invitation + fingerprint}),
              testing::AllOf(testing::HasSubstr(" 192.168.137.1:7255,club-pc:7255 is enough"),
                             testing::HasSubstr(addresses + "<br>172.28.240.1:7255,club-pc:7255/#" +
                                                fingerprint)));
}

}  // namespace sakkok
