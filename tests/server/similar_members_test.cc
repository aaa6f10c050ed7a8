#include <gmock/gmock.h>

#include "server/accounts/similar.h"

namespace sakkok::server {
namespace {

// All names are invented.
class NearMatch : public testing::Test {
 protected:
  // Their logins, the likeliest first.
  std::string found(std::string_view name, std::string_view club = {},
                    const api::MemberDetails& details = {}) const {
    std::string logins;
    for (const api::Account* member : SimilarMembers(members_).find(name, club, details))
      logins += (logins.empty() ? "" : " ") + member->login;
    return logins;
  }

  std::vector<api::Account> members_{{.login = "eva",
                                      .name = "Szűcs Éva",
                                      .club = "Debreceni SE",
                                      .details = {1987, api::Sex::Female}},
                                     {.login = "pal", .name = "Nagy Pál", .club = "Tisza SC"},
                                     {.login = "pal2", .name = "Nagy Pál", .club = "Őrség SK"},
                                     {.login = "guest", .name = "Guest 11"},
                                     {.login = "gone", .name = "#5", .anonymous = true}};
};

TEST_F(NearMatch, AccentsTitlesAndTheOrderOfWordsDoNotHideAMemberOfAnyClub) {
  for (const char* name :
       {"Szücs Éva", "SZUCS EVA", "Szűcs, Éva", "Éva Szűcs", "dr. Szűcs Éva", "Szűcs Éva dr."})
    EXPECT_EQ(found(name, "Tisza SC"), "eva") << name;
}

TEST_F(NearMatch, ASlipAnInitialOrAnotherGivenNameCountsWhereTheClubsMayBeOne) {
  for (const char* name : {"Szűts Éva", "Szűsc Éva", "Szűcss Éva", "Szűcs É.", "Szűcs Éva Anna"}) {
    EXPECT_EQ(found(name, "DSE"), "eva") << name;
    EXPECT_EQ(found(name), "eva") << name;
    EXPECT_EQ(found(name, "Tisza SC"), "") << name;
    EXPECT_EQ(found(name, "DSE", {.sex = api::Sex::Male}), "") << name;
  }
}

TEST_F(NearMatch, OtherPeopleAreNotAskedAbout) {
  for (const char* name :
       {"Szűcs Anna", "Kovács Éva", "Szűcs", "Nagy Pia", "Guest 12", "#5", "dr.", "–"})
    EXPECT_EQ(found(name), "") << name;
  EXPECT_EQ(found("Szűcs Éva", "Debreceni SE", {.birth_year = 2011}), "");
}

TEST_F(NearMatch, TheNamesakeOfTheSameClubComesFirst) {
  EXPECT_EQ(found("Nagy Pál", "Őrség SK"), "pal2 pal");
  EXPECT_EQ(found("Nagy Pál", "Tisza"), "pal pal2");
  members_.assign(20, members_.front());
  EXPECT_EQ(SimilarMembers(members_).find("Szűcs Éva", "").size(), SimilarMembers::kMost);
}

TEST(ClubNames, AnAcronymOrAShortFormMayBeTheSameClub) {
  for (const char* club :
       {"DSE", "D.S.E.", "Debreceni Sakk Egyesület", "Debrecen", "debreceni se", ""})
    EXPECT_TRUE(may_be_one_club(club, "Debreceni SE")) << club;
  for (const char* club : {"Szegedi SE", "Dunaújvárosi SE", "MTK"})
    EXPECT_FALSE(may_be_one_club(club, "Debreceni SE")) << club;
}

TEST(Namesakes, AClubOrAYearTellsThemApartButNoLoginOrRating) {
  const api::Account member{.login = "pal", .name = "Nagy Pál"};
  EXPECT_FALSE(can_tell_apart(
      member, {.login = "pal2", .name = "NAGY PÁL", .details = {.chess_rating = 1500}}));
  EXPECT_TRUE(can_tell_apart(member, {.name = "Nagy Pál", .club = "Tisza SC"}));
  EXPECT_TRUE(can_tell_apart(member, {.name = "Nagy Pál", .details = {2012}}));
  EXPECT_TRUE(can_tell_apart(member, {.name = "ifj. Nagy Pál"}));
}

}  // namespace
}  // namespace sakkok::server
