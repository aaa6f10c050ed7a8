#include "api/papers.h"

#include <cstdlib>

#include "api/rounds.h"
#include "base/system/files.h"
#include "tests/end_to_end/harness/shell_user.h"
#include "tests/poppler/read_pdf.h"

namespace sakkok::end_to_end {
namespace {

// Four invented players have finished a round of DUAL on a wooden board.
class SakkctlPapers : public testing::Test {
 protected:
  SakkctlPapers() {
    admin_("club set --name 'Kitalált Sakkör'");
    admin_("championship create Kupa --variant dual --rounds 1 --venue Szeged");
    write_file(admin_.file("roster.txt"), "Szűcs Győző\nŐri Ida\nИван Щербаков\nΝίκος Ψαρράς\n");
    admin_("roster import Kupa " + admin_.file("roster.txt"));
    const ChampionshipId id =
        admin_.json<api::Championship>("championship show Kupa").championship_id;
    club_.admin().call<api::rpc::StartRound>(
        {.championship_id = id, .round = 1, .over_the_board = true});
    club_.admin().call<api::rpc::EnterResult>(
        {.championship_id = id, .round = 1, .table = 1, .results = {{1}, {3}, {1}, {3}}});
  }

  test::Pdf pdf(const std::string& what) const {
    admin_("export " + what + " --out " + admin_.file("out.pdf"));
    return test::read_pdf(admin_.file("out.pdf"));
  }

  std::string picture(const std::string& name, const std::string& size) const {
    EXPECT_EQ(std::system(("convert -size " + size + " xc:navy " + admin_.file(name)).c_str()), 0);
    return admin_.file(name);
  }

  TestClub club_;
  ShellUser admin_{club_, "admin"};
};

TEST_F(SakkctlPapers, EveryDocumentIsAPdfWithTheClubsLogo) {
  admin_("club logo " + picture("logo.jpg", "1024x512"));
  for (const auto& [document, pages] : std::map<std::string, std::size_t>{{"standings Kupa", 1},
                                                                          {"crosstable Kupa", 1},
                                                                          {"start-list Kupa", 1},
                                                                          {"seating Kupa 1", 1},
                                                                          {"where-to-sit Kupa", 1},
                                                                          {"table-cards Kupa", 1},
                                                                          {"result-slips Kupa", 1},
                                                                          {"score-sheets Kupa", 1},
                                                                          {"round Kupa", 5},
                                                                          {"diplomas Kupa", 4},
                                                                          {"report Kupa", 1},
                                                                          {"members", 1}}) {
    const test::Pdf made = pdf(document);
    EXPECT_EQ(made.pages.size(), pages) << document;
    EXPECT_THAT(made.text, mentions("Kitalált Sakkör", "Győző", "Щербаков", "Ψαρράς")) << document;
    EXPECT_THAT(made.images, testing::ContainsRegex("image +512 +256")) << document;
  }
  EXPECT_THAT(pdf("prizes Kupa --format pdf").text, mentions("Prize list", "Szeged"));
  EXPECT_THAT(admin_.usage_error("export standings Kupa --format pdf"), mentions("--out"));
  EXPECT_THAT(admin_.usage_error("export diplomas Kupa --top 0"), mentions("--top"));
  admin_("club logo --remove");
  EXPECT_THAT(pdf("standings Kupa").images, testing::Not(mentions("512")));
  admin_("audit verify");
}

TEST_F(SakkctlPapers, ALosingPairIsSecondInTheRoundToo) {
  EXPECT_THAT(admin_("round show Kupa 1"),
              testing::AllOf(mentions("(2.)"), testing::Not(mentions("(3.)"))));
}

TEST_F(SakkctlPapers, ABadLogoIsRefusedAndTheOldOneStays) {
  admin_("club logo " + picture("logo.png", "64x64"));
  EXPECT_THAT(admin_.refusal("club logo " + admin_.file("roster.txt")),
              mentions("not a PNG or JPEG"));
  EXPECT_THAT(admin_.refusal("club logo " + picture("wide.png", "7000x8")), mentions("7000 × 8"));
  EXPECT_THAT(admin_.usage_error("club logo"), mentions("--remove"));
  EXPECT_THAT(
      [&] { club_.admin().call<api::rpc::SetLogo>({.logo = read_file(admin_.file("wide.png"))}); },
      testing::ThrowsMessage<Error>(mentions("512 × 512")));
  EXPECT_THAT(pdf("standings Kupa").images, testing::ContainsRegex("image +64 +64"));
}

TEST_F(SakkctlPapers, TheClubWritesItsOwnDiploma) {
  const std::string file = admin_.file("text.txt");
  write_file(file, "Eml\xE9klap\r\n{n\xE9v}, {helyez\xE9s} hely\r\n");  // as old Notepad saves it
  admin_("club diploma-text " + file);
  write_file(file, "{nevem}");
  EXPECT_THAT(admin_.refusal("club diploma-text " + file), mentions("{nevem}", "{name}"));
  write_file(file, "\r\n");
  EXPECT_THAT(admin_.refusal("club diploma-text " + file), mentions("empty"));
  EXPECT_EQ(admin_("club diploma-text"), "Emléklap\n{név}, {helyezés} hely\n");
  EXPECT_THAT(pdf("diplomas Kupa").pages.at(0).text, mentions("Emléklap", ", 1. hely", "Szeged"));
  EXPECT_THAT(admin_("club diploma-text --usual"), mentions("Diploma\n"));
}

TEST(SakkctlGamePage, IsMadeFromAFileWithoutAServer) {
  const ShellUser user;
  const std::string file = user.file("game.sakk");
  const std::string game = "[Game \"quad\"]\n[Red \"Őri Ida\"]\n\ne3e4\n";
  write_file(file, game);
  user("export game-page " + file + " --out " + user.file("game.pdf"));
  EXPECT_THAT(test::read_pdf(user.file("game.pdf")).text,
              mentions("Őri Ida", "After move 1: Red, e3-e4"));
  user("export position " + file + " " + user.file("start.svg") + " --moves 0");
  EXPECT_THAT(read_file(user.file("start.svg")), testing::StartsWith("<svg"));
  EXPECT_THAT(user.refusal("export position " + file + " a.png --moves 2"), mentions("0 to 1"));
  write_file(file, game + "\n" + game);
  EXPECT_THAT(user.usage_error("export game-page " + file), mentions("--game", "1 to 2"));
  EXPECT_THAT(user("export game-page " + file + " --game 2 --format html"),
              mentions("<figure><svg"));
}

}  // namespace
}  // namespace sakkok::end_to_end
