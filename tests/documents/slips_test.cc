#include "documents/slips.h"

#include <gmock/gmock.h>

#include "tests/documents/invented_cup.h"

namespace sakkok {

TEST(Slips, EachHasTheLoginTheCodeAndTheInvitationFiveToAPage) {
  const std::vector<api::LoginSlip> slips(6,
                                          {{.login = "ori.ida", .name = "Őri <Ida>"}, "AB12-CD34"});
  const Report report = slips_report(
      slips, {.name = "Kitalált Sakkör", .time_zone = "UTC", .invitation = "sakk://club:7255/#f"});
  const auto has_all =
      testing::AllOf(testing::HasSubstr("ori.ida"), testing::HasSubstr("AB12-CD34"),
                     testing::HasSubstr("sakk://club:7255/#f"));
  const test::Pdf pdf = test::printed(report, "en-login-slips");
  ASSERT_EQ(pdf.pages.size(), 2);
  EXPECT_THAT(pdf.pages[1].text, testing::AllOf(has_all, testing::HasSubstr("Őri <Ida>")));
  EXPECT_THAT(render_report(report, ExportFormat::Html),
              testing::AllOf(has_all, testing::HasSubstr("Őri &lt;Ida&gt;")));
}

TEST(Slips, ALongInvitationIsBrokenIntoLinesAndTwoOfItsAddressesAreOfferedForTyping) {
  const std::string addresses =
      "192.168.137.1:7255,192.168.100.200:7255,192.168.101.200:7255,192.168.102.200:7255,";
  const std::string fingerprint(64, 'f');
  const std::string invitation = "sakk://" + addresses + "172.28.240.1:7255,club-pc:7255/#";
  EXPECT_THAT(
      test::printed(slips_report(std::vector<api::LoginSlip>(1),
                                 {.time_zone = "UTC", .invitation = invitation + fingerprint}))
          .text,
      testing::AllOf(
          testing::HasSubstr(" 192.168.137.1:7255,club-pc:7255 is enough"),
          testing::HasSubstr(addresses + " 172.28.240.1:7255,club-pc:7255/#" + fingerprint)));
}

}  // namespace sakkok
