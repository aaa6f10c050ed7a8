#include "api/pc.h"
#include "tests/gui/arbiter/arbiter_window.h"

namespace sakkok {

TEST(ArbiterWindow, ShowsTheFaultsOfTheServersPcBeforeARound) {
  end_to_end::TestClub club;
  const std::vector<end_to_end::Member*> players = club.add_players(4);
  ArbiterWindow window(club, Language::Hungarian);
  window.direct({.name = "Kupa", .rounds = 1}, players);
  const std::string no_copy = tr("No copy of the club has left this PC.");
  const std::string copy_point = "pc." + std::to_string(raw(api::PcSubject::Copy));

  window.wait_for("desk.faults");
  window.look("desk-faults");
  window.click("desk.faults");
  window.wait_for_text(copy_point + ".finding", no_copy);
  window.wait_for_text(copy_point + ".verdict", tr_in("check", "wrong"));
  window.look("check-this-pc");
  const TemporaryFolder stick;
  window.click("pc.save");
  window.answer_file_dialog(stick.path() / "report.txt");
  window.wait_for_text("pc.summary", tr("The report is saved. Send it to whoever helps the club."));
  EXPECT_THAT(read_file(stick.path() / "report.txt"), testing::HasSubstr(no_copy));
  window.cancel();

  window.click("desk.next");
  window.wait_for_text("start.faults", no_copy);
  window.look("start-faults");
  window.click("start.wooden");
  window.accept();
  window.wait_until_gone("desk.faults");
}

}  // namespace sakkok
