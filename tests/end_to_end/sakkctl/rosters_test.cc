// All names here are invented.
#include "api/championships.h"
#include "tests/end_to_end/harness/shell_user.h"
#include "tests/paths/paths.h"

namespace sakkok::end_to_end {
namespace {

std::string quoted_roster(const char* name) {
  return fmt::format(" '{}' ", (test_data("rosters") / name).string());
}

TEST(SakkctlRosters, TheSheetIsShownAndItsColumnsAreChosen) {
  const ShellUser user;
  const std::string file = quoted_roster("unknown-name-header.csv");
  EXPECT_THAT(user.refusal("roster check" + file), mentions("Row 3", "--columns"));
  EXPECT_THAT(user("roster show" + file),
              mentions("B=none", "D=rating", "Nome", "above the header"));
  EXPECT_THAT(user("roster show --json" + file), mentions(R"("headerRow":3)", R"("Bodzás, Ernő")"));
  EXPECT_EQ(user("roster check --columns B=name,e=club" + file), "Bodzás Ernő\tTölgy SE\t1850\t\n");
  EXPECT_EQ(user("roster check - --header-row 0 --columns A=given-name,B=family-name", "Éva;Őri\n"),
            "Őri Éva\t\t\t\n");
}

TEST(SakkctlRosters, SheetsAndRowsAreChosenAndEachRowLeftOutIsNamed) {
  const ShellUser user;
  const Outcome some = user.run("roster check --sheet nevezők --skip-rows 5,7-20 --keep-rows 6" +
                                quoted_roster("worked.xls"));
  EXPECT_EQ(some.output, "Bodzás Ernő\tTölgy SE\t1850.5\tFutók\nMásodik asztal\t\t\t\n");
  EXPECT_THAT(some.errors, mentions("Row 1 is left out", "Row 5 is left out", "Kővári Ödön",
                                    "Row 9 is left out", "Nobody else is in the pair \"Futók\""));
  EXPECT_THAT(user("roster show --sheet 1" + quoted_roster("worked.ods")),
              mentions("* 1  Kiírás", "Helyszín"));
}

TEST(SakkctlRosters, AWrongChoiceIsNamed) {
  const ShellUser user;
  const std::string check = "roster check" + quoted_roster("worked.xlsx");
  EXPECT_THAT(user.refusal(check + "--sheet Más"), mentions("Más", "Kiírás, Nevezők"));
  EXPECT_THAT(user.refusal(check + "--skip-rows 40"), mentions("Row 40"));
  EXPECT_THAT(user.refusal(check + "--columns Z=club"), mentions("no column Z"));
  EXPECT_THAT(user.usage_error(check + "--columns B=age"), mentions("B=age", "birth-year"));
  EXPECT_THAT(user.usage_error(check + "--skip-rows 9-7"), mentions("4,7-9"));
}

TEST(SakkctlRosters, ANearMatchIsRefusedAskedAboutOrAnsweredInAdvance) {
  TestClub club;
  const ShellUser admin(club, "admin");
  admin("championship create Kupa");
  const AccountId eva =
      club.admin().call<api::rpc::CreateAccount>({.name = "Szűcs Éva"}).account.account_id;
  write_file(admin.file("near.csv"), "Név;Született\nSzücs Éva;1987\n");
  const std::string import = "roster import Kupa " + admin.file("near.csv");

  const Outcome preview = admin.run(import + " --preview");
  EXPECT_THAT(preview.output, mentions("1987", "Szűcs Éva (szucs.eva)"));
  EXPECT_THAT(preview.errors, mentions("taken as a new member"));
  EXPECT_THAT(admin.refusal(import + " --if-similar refuse"), mentions("Row 2", "szucs.eva"));
  EXPECT_THAT(admin.refusal(import + " --if-similar ask"), mentions("Nothing is imported"));
  EXPECT_THAT(admin.refusal(import + " --same 9=new"), mentions("row 9"));

  admin(import + " --if-similar ask", fmt::format("yes\n{}\n", raw(eva)));
  EXPECT_EQ(club.admin().call<api::rpc::GetAccount>({eva}).details.birth_year, 1987);
  EXPECT_THAT(admin.json<api::ImportRosterResponse>(import + " --same 2=szucs.eva").slips,
              testing::IsEmpty());
  EXPECT_EQ(admin.json<api::ImportRosterResponse>(import + " --if-similar refuse --same 2=new")
                .slips.size(),
            1);
}

}  // namespace
}  // namespace sakkok::end_to_end
