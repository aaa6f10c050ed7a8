#include "tests/gui/club/club_window.h"

namespace sakkok {

TEST_F(HungarianClubWindow, AMemberFillsInHisDetailsAndCanThenChangeOnlyHisMail) {
  MemberWindow window = window_of(*members[0]);
  window.click("nav.club/profile");
  window.click("profile.edit");
  window.fill("details.born", "1987");
  window.fill("details.mail", "eva@example");
  window.click("dialog.ok");
  window.wait_for_text("dialog.error", "anna@example.org");
  window.fill("details.mail", "eva@example.org");
  window.accept();
  window.wait_for_text("profile.details", "1987 · eva@example.org");

  window.click("profile.edit");
  window.wait_for_text("details.mail", "eva@example.org");
  EXPECT_FALSE(window.find("details.born").value().enabled);
  window.look("my-details");
}

}  // namespace sakkok
