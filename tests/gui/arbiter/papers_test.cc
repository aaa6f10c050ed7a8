#include "api/papers.h"

#include <gmock/gmock.h>

#include <cstdlib>

#include "api/club.h"
#include "api/rounds.h"
#include "base/system/files.h"
#include "tests/gui/arbiter/arbiter_window.h"
#include "tests/poppler/read_pdf.h"

namespace sakkok {
namespace {

// Fourteen invented players on wooden boards. One joins after the first round, and one leaves.
ChampionshipId wooden_cup(end_to_end::TestClub& club, int rounds_played, int rounds) {
  end_to_end::Member& admin = club.admin();
  const ChampionshipId id =
      admin
          .call<api::rpc::CreateChampionship>({.settings = {.name = "Őszi kupa",
                                                            .format = api::Format::Swiss,
                                                            .rounds = rounds,
                                                            .over_the_board = true}})
          .championship_id;
  api::ImportRosterRequest roster{.championship_id = id};
  for (const char* name : {"Szűcs Győző", "Őri Éva", "Nagy Pál", "Szentgyörgyi-Kovács Erzsébet",
                           "Kiss Ödön", "Bíró Béla", "Fehér Ilona", "Tóth Árpád", "Varga Anna",
                           "Ürmös Lőrinc", "Németh Zsófia", "Balogh Márton", "Erdős Gergő"})
    roster.rows.push_back(
        {.row = static_cast<int>(roster.rows.size()) + 1, .name = name, .club = "Minta SK"});
  const AccountId leaver =
      admin.call<api::rpc::ImportRoster>(roster).slips.at(0).account.account_id;
  for (int number = 1; number <= rounds_played; ++number) {
    for (const api::Table& table :
         admin
             .call<api::rpc::StartRound>(
                 {.championship_id = id, .round = number, .over_the_board = true})
             .tables) {
      api::EnterResultRequest result{.championship_id = id, .round = number, .table = table.number};
      for (int seat = 0; seat < 4; ++seat)
        result.results.push_back({1 + (seat + number + table.number) % 4});
      admin.call<api::rpc::EnterResult>(result);
    }
    if (number == 1)
      admin.call<api::rpc::ImportRoster>({.championship_id = id, .rows = {{1, "Késő Kata"}}});
    if (number == 7)
      admin.call<api::rpc::UpdateEntry>(
          {.championship_id = id, .account_id = leaver, .withdrawn = true});
  }
  return id;
}

}  // namespace

TEST(ArbiterWindow, NineRoundsOfTheCrosstableFitTheScreenAndTheNextRoundsPapersTakeOneButton) {
  end_to_end::TestClub club;
  const ChampionshipId id = wooden_cup(club, 9, 10);
  club.admin().call<api::rpc::DrawRound>({.championship_id = id, .round = 10});
  club.admin().call<api::rpc::PublishRound>({.championship_id = id, .round = 10});
  club.admin().call<api::rpc::ScheduleRound>(
      {.championship_id = id,
       .round = 10,
       .start_time =
           club.admin().call<api::rpc::GetClub>().server_time + std::chrono::minutes(30)});
  ArbiterWindow window(club, Language::Hungarian);
  window.click_row("directing", "Őszi kupa");
  window.show(ArbiterWindow::Tab::Crosstable);
  const DrivenWindow::Spot table = window.wait_for("desk.crosstable");
  const DrivenWindow::Spot ninth = window.wait_for("desk.crosstable/0/11");
  EXPECT_LE(ninth.x + ninth.width / 2, table.x + table.width / 2);
  window.wait_for_text(window.row_with("desk.crosstable", "Késő Kata"), tr("joined later"));
  window.wait_for_text(window.row_with("desk.crosstable", "Szűcs Győző"), tr("withdrawn"));
  window.click("desk.crosstable/0/5");
  window.wait_for_text("desk.crosstable.story", tr("Round {}", 9) + ": ");
  window.look("crosstable-of-nine");

  window.click("desk.projector");
  window.wait_for_text("projector/countdown", tr("Starts in {}", ""));
  window.look("projector-countdown");
  window.press("Escape");
  window.wait_until_gone("projector");

  window.show(ArbiterWindow::Tab::Rounds);
  window.click("round.print");
  window.wait_for_text("print-preview/pages", "8");
  window.look("round-papers");
  window.click("papers.4");
  window.wait_for_text("print-preview/pages", "5");
  window.click("preview.pdf");
  window.answer_file_dialog(window.home() / "round.pdf");
  window.wait_until_gone("dialog");
  const test::Pdf pdf = test::read_pdf(window.home() / "round.pdf");
  ASSERT_EQ(pdf.pages.size(), 5);
  EXPECT_THAT(pdf.pages.back().text, testing::HasSubstr(tr("Result slip")));
}

TEST(ArbiterWindow, TheClubSetsItsLogoAndItsDiplomasTextAndSavesItsPapers) {
  end_to_end::TestClub club;
  wooden_cup(club, 2, 2);
  ArbiterWindow window(club, Language::English);
  const std::filesystem::path logo = window.home() / "logo.png";
  write_file(logo, "no picture");
  window.click("nav.club/office");
  window.click("office.logo");
  window.click("logo.choose");
  window.answer_file_dialog(logo);
  window.wait_for_text("dialog.error", "PNG");
  ASSERT_EQ(std::system(("convert -size 200x120 gradient:gold-navy " + path_to_utf8(logo)).c_str()),
            0);
  window.click("logo.choose");
  window.answer_file_dialog(logo);
  window.wait_until("the logo", [&] { return window.text("logo.state").empty(); });
  window.look("logo");
  window.accept();

  const auto saved = [&](const std::string& name) {
    window.click("dialog.ok");
    window.answer_file_dialog(window.home() / name);
    window.wait_until_gone("dialog");
    return test::read_pdf(window.home() / name);
  };
  window.click("nav.club/members");
  window.row_with("members", "Balogh");
  window.look("members-with-export");
  window.click("members.export");
  EXPECT_THAT(saved("members.pdf").text, testing::HasSubstr("Ürmös Lőrinc Minta SK"));

  window.click("nav.club/directing");
  window.click_row("directing", "Őszi kupa");
  window.click("desk.export");
  window.choose("export.what", tr("Diplomas"));
  window.look("export-diplomas");
  window.click("export.diploma-text");
  window.wait_for("diploma.view/pages");
  window.look("diploma-text");
  window.fill("diploma.text", "Bravo {nam}");
  window.wait_for_text("diploma.fault", "{nam}");
  window.fill("diploma.text", "Bravo {name}");
  window.click("dialog.ok");
  window.wait_until_gone("diploma.text");
  const test::Pdf diplomas = saved("diplomas.pdf");
  EXPECT_EQ(diplomas.pages.size(), 14);
  EXPECT_THAT(diplomas.text, testing::HasSubstr("Bravo Őri Éva"));
  EXPECT_THAT(diplomas.images, testing::ContainsRegex("image +200 +120"));
}

TEST(ArbiterWindow, AGameIsSavedAsAPageAndItsPositionAsAPicture) {
  const TemporaryFolder folder;
  DrivenWindow window;
  window.click("nav.analysis");
  window.click("board/e3");
  window.click("board/e4");
  window.press("ctrl+p");
  window.wait_for_text("print-preview/pages", "1");
  window.screenshot("game-page");
  window.click("preview.pdf");
  window.answer_file_dialog(folder.path() / "game.pdf");
  window.wait_until_gone("dialog");
  EXPECT_THAT(test::read_pdf(folder.path() / "game.pdf").text, testing::HasSubstr("e3-e4"));
  window.press("alt+f i");
  window.wait_for("picture.format");
  window.click("dialog.ok");
  window.answer_file_dialog(folder.path() / "position.png");
  window.wait_until_gone("dialog");
  EXPECT_THAT(read_file(folder.path() / "position.png"), testing::StartsWith("\x89PNG"));
}

}  // namespace sakkok
