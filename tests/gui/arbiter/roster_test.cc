#include "tests/gui/arbiter/arbiter_window.h"
#include "tests/paths/paths.h"

namespace sakkok {

// The names are invented.
TEST(ArbiterWindow, ARostersSheetColumnsAndRowsAreChosenAndANearMatchIsAskedAbout) {
  end_to_end::TestClub club;
  const AccountId erno =
      club.admin()
          .call<api::rpc::CreateAccount>({.name = "Bodzás Ernö", .club = "Tölgy SE"})
          .account.account_id;
  ArbiterWindow window(club, Language::Hungarian);
  window.direct({.name = "Tölgyfa-kupa", .rounds = 1}, {});
  window.click("players.import");
  window.wait_for("import.text");
  window.look("roster-empty");

  // A header in another language opens the sheet.
  window.click("import.file");
  window.answer_file_dialog(test_data("rosters/unknown-name-header.csv"));
  window.wait_for_text("import.verdict", tr("Row {0}: {1}", 3, ""));
  EXPECT_FALSE(window.wait_for("dialog.ok").enabled);
  window.look("roster-unknown");
  window.choose("import.column-B", tr("Name"));
  window.wait_for_text(
      "import.verdict",
      tr("Players who may be members already: {}. Answer for each under \"Players\".", 1));
  window.choose("import.header", tr("no header"));
  window.wait_for_text("import.verdict", tr("Faults to mend before the import: {}.", 1));

  window.click("import.file");
  window.answer_file_dialog(test_data("rosters/worked.xls"));
  window.wait_for_text("import.notes", "Második asztal");
  window.click("import.tabs/1");
  window.choose("import.sheet", "Kiírás");
  window.row_with("import.cells", "Helyszín");
  window.choose("import.sheet", "Nevezők");
  window.choose("import.column-D", tr("not read"));
  window.click(window.row_with("import.cells", "Sármási Ede") + "/0");
  window.row_with("import.cells", tr("by your choice"));
  window.look("roster-sheet");

  window.click("import.tabs/0");
  window.wait_for_text("import.question", "Bodzás Ernő");
  window.wait_for_text("import.similar", "Bodzás Ernö");
  window.wait_for_text("import.notes", tr("Nobody else is in the pair \"{}\".", "Bástyák"));
  EXPECT_FALSE(window.wait_for("dialog.ok").enabled);
  window.look("roster-question");
  window.click("import.new");
  window.wait_for_text("import.verdict", tr("Players: {0}. New members among them: {1}.", 3, 3));
  window.click("import.same");
  window.wait_for_text("import.verdict", tr("Players: {0}. New members among them: {1}.", 3, 2));
  window.click("dialog.ok");
  window.row_with("slips", "vadkerti.lili");

  std::vector<std::string> names;
  for (const api::Entry& entry : window.championship().entries) names.push_back(entry.person.name);
  EXPECT_THAT(names, testing::UnorderedElementsAre("Bodzás Ernö", "Kővári Ödön", "Vadkerti Lili"));
  const api::MemberDetails details = club.admin().call<api::rpc::GetAccount>({erno}).details;
  EXPECT_EQ(details.birth_year, 1961);
  EXPECT_EQ(details.chess_rating, 0);
}

}  // namespace sakkok
