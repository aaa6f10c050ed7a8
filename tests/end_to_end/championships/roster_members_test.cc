// Which member a roster's row means. All names here are invented.
#include "tests/end_to_end/championships/contest.h"

namespace sakkok::end_to_end {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

class RosterMembers : public testing::Test {
 protected:
  AccountId member(const std::string& name, const std::string& club,
                   const api::MemberDetails& details = {}) {
    return club_.admin()
        .call<rpc::CreateAccount>({.name = name, .club = club, .details = details})
        .account.account_id;
  }
  api::ImportRosterResponse preview(std::vector<api::RosterRow> rows) {
    return club_.admin().call<rpc::ImportRoster>({.championship_id = cup_.id,
                                                  .rows = std::move(rows),
                                                  .preview = true,
                                                  .ask_about_similar = true});
  }
  api::ImportRosterResponse store(std::vector<api::RosterRow> rows, bool asks = true) {
    return club_.admin().call<rpc::ImportRoster>(
        {.championship_id = cup_.id, .rows = std::move(rows), .ask_about_similar = asks});
  }
  static auto is_member(AccountId id) { return Field(&api::Account::account_id, id); }

  TestClub club_;
  Contest cup_{club_, usual_settings(1), 0};
};

TEST_F(RosterMembers, ANearMatchIsAskedAboutAndNothingIsStoredWithoutAnAnswer) {
  const AccountId eva = member("Szűcs Éva", "Debreceni SE");
  for (const api::RosterRow& row : std::vector<api::RosterRow>{
           {2, "Szücs Éva", "Debreceni SE"}, {2, "Szűcs Éva", "DSE"}, {2, "Szűcs, Éva"}}) {
    EXPECT_THAT(preview({row}).rows.at(0).similar, ElementsAre(is_member(eva))) << row.name;
    EXPECT_THAT([&] { store({row}); }, is_refused(Cause::Duplicate, "may be a member already"));
  }
  EXPECT_THAT(cup_.get().entries, IsEmpty());

  const auto same = store({{.row = 2, .name = "Szücs Éva", .account_id = eva}});
  EXPECT_THAT(same.slips, IsEmpty());
  EXPECT_THAT(same.rows.at(0).similar, ElementsAre(is_member(eva)));
  EXPECT_EQ(cup_.get().entries.at(0).person.name, "Szűcs Éva");
  EXPECT_EQ(store({{.row = 2, .name = "Szücs Éva", .new_member = true}}).slips.size(), 1);
}

TEST_F(RosterMembers, ACallerWhoCannotAskIsWarned) {
  member("Szűcs Éva", "Debreceni SE");
  const auto imported = store({{2, "Szücs Éva"}}, false);
  EXPECT_EQ(imported.slips.size(), 1);
  EXPECT_THAT(
      imported.warnings,
      ElementsAre(AllOf(HasSubstr("Row 2"), HasSubstr("Szűcs Éva (Debreceni SE, szucs.eva)"))));
}

TEST_F(RosterMembers, AnAnswerThatCannotBeRightIsRefused) {
  const AccountId eva = member("Szűcs Éva", "");
  const auto refuses = [&](const std::vector<api::RosterRow>& rows, const char* words) {
    EXPECT_THAT([&] { store(rows); }, is_refused(Cause::BadInput, words));
  };
  refuses({{.row = 2, .name = "Ida", .account_id = AccountId{999}}},
          "no member has the number 999");
  refuses({{.row = 2, .name = "Ida", .account_id = eva, .new_member = true}}, "cannot be both");
  refuses({{2, "Szűcs Éva"}, {.row = 3, .name = "Szücs Éva", .account_id = eva}}, "in row 2 too");
  refuses({{.row = 2, .name = "Szűcs Éva", .new_member = true}}, "nothing tells");
  refuses({{.row = 4, .name = "Ida", .details = {.birth_year = 1850}}}, "Row 4: The year of birth");
}

TEST_F(RosterMembers, NamesakesGoByTheirYearsOfBirth) {
  const std::vector<api::RosterRow> rows{
      {.row = 2, .name = "Bodzás Ernő", .details = {.birth_year = 1961}},
      {.row = 3, .name = "Bodzás Ernő", .details = {.birth_year = 2009}}};
  const auto slips = store(rows).slips;
  ASSERT_EQ(slips.size(), 2);
  const auto again = store({rows[1], rows[0]});
  EXPECT_THAT(again.slips, IsEmpty());
  EXPECT_EQ(again.rows.at(0).row.login, slips[1].account.login);

  EXPECT_EQ(preview({{2, "Bodzás Ernő"}}).rows.at(0).similar.size(), 2);
  EXPECT_THAT(
      [&] {
        store({{2, "Bodzás Ernő"}}, false);
      },
      is_refused(Cause::BadInput, "several members"));
  // A third year may be a slip.
  EXPECT_EQ(preview({{.row = 2, .name = "Bodzás Ernő", .details = {.birth_year = 1916}}})
                .rows.at(0)
                .similar.size(),
            2);
}

TEST_F(RosterMembers, OfTwoNamesakesWhoFitOneMemberTheUserPicks) {
  const AccountId erno = member("Bodzás Ernő", "");
  std::vector<api::RosterRow> rows{{2, "Bodzás Ernő", "Tölgy SE"}, {3, "Bodzás Ernő", "Nyárfa SK"}};
  EXPECT_THAT(preview(rows).rows,
              testing::Each(Field(&api::ImportedRow::similar, ElementsAre(is_member(erno)))));
  EXPECT_THAT([&] { store(rows, false); }, is_refused(Cause::BadInput, "both fit"));
  rows[1].account_id = erno;
  EXPECT_EQ(store(rows).slips.at(0).account.club, "Tölgy SE");
}

TEST_F(RosterMembers, AMemberWhoWasStoredWithACommaIsStillFound) {
  member("Bodzás, Ernő", "");
  EXPECT_THAT(store({{2, "Bodzás Ernő"}}, false).slips, IsEmpty());
}

TEST_F(RosterMembers, DetailsFillWhatIsMissingAndReplaceNothing) {
  const AccountId eva = member("Szűcs Éva", "", {.mail = "eva@example.org"});
  const api::MemberDetails given{
      .birth_year = 1987, .sex = api::Sex::Female, .mail = "other@example.org"};
  const auto imported = store({{.row = 2, .name = "Szűcs Éva", .rating = 1720, .details = given},
                               {.row = 3, .name = "Vadkerti Lili", .details = given}});
  EXPECT_THAT(imported.warnings, ElementsAre(AllOf(HasSubstr("Row 2"), HasSubstr("Mail address"))));
  EXPECT_EQ(club_.admin().call<rpc::GetAccount>({eva}).details,
            (api::MemberDetails{1987, api::Sex::Female, "eva@example.org", 1720}));
  EXPECT_EQ(club_.admin().call<rpc::GetAccount>({imported.slips.at(0).account.account_id}).details,
            given);
}

TEST_F(RosterMembers, TwoSpellingsOfOneNewcomerGetAWarning) {
  EXPECT_THAT(preview({{2, "Szűcs Éva"}, {3, "Szücs Éva"}}).warnings,
              ElementsAre("Row 3: Szücs Éva may be the same person as Szűcs Éva in row 2."));
}

TEST_F(RosterMembers, APairsWordThatOccursOnceGetsAWarningUnlessThePartnerIsEntered) {
  EXPECT_THAT(store({{.row = 2, .name = "Anna", .pair = "Futók"},
                     {.row = 3, .name = "Bence", .pair = "Futok"}})
                  .warnings,
              ElementsAre(AllOf(HasSubstr("Row 2"), HasSubstr("the same as \"Futok\"")),
                          HasSubstr("Row 3")));
  EXPECT_THAT(store({{.row = 2, .name = "Bence", .pair = "futók"}}).warnings, IsEmpty());
}

}  // namespace
}  // namespace sakkok::end_to_end
