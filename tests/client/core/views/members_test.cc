#include "client/core/views/members.h"

#include <gmock/gmock.h>

#include "base/error.h"
#include "base/one_time_code.h"

namespace sakkok::client {

TEST(MemberViews, OnlyNamesakesOfOneClubGetMoreThanTheClub) {
  EXPECT_THAT(
      member_options({{.login = "pal", .name = "Nagy Pál", .club = "DSE", .details = {1960}},
                      {.account_id = AccountId{7}, .name = "Nagy Pal", .club = "DSE"},
                      {.login = "pal3", .name = "Nagy Pál", .club = "MTK"},
                      {.login = "eva", .name = "Szűcs Éva"}}),
      testing::ElementsAre("Nagy Pál (DSE, 1960, pal)", "Nagy Pal (DSE, #7)", "Nagy Pál (MTK)",
                           "Szűcs Éva"));
}

TEST(MemberViews, AYearOfBirthHasFourDigits) {
  EXPECT_EQ(parse_birth_year(" 1987. "), 1987);
  EXPECT_EQ(parse_birth_year(" "), 0);
  for (const char* text : {"87", "0087", "-987", "1987-03-02", "."})
    EXPECT_THROW(parse_birth_year(text), Error) << text;
}

TEST(MemberViews, AChangeNamesOnlyWhatDiffersAndAnAdditionOnlyWhatIsMissing) {
  using Request = api::UpdateMemberDetailsRequest;
  const api::Account member{.details = {.birth_year = 1987, .mail = "eva@example.org"}};
  const api::MemberDetails typed{.birth_year = 1987, .chess_rating = 1840};
  EXPECT_EQ(details_change(member, typed), (Request{.mail = "", .chess_rating = 1840}));
  EXPECT_EQ(details_addition(member, typed), Request{.chess_rating = 1840});
}

TEST(OneTimeCodes, AreKnownByTheirShapeAndAnOrdinaryPasswordIsNot) {
  for (const char* code : {"K7MN-23AB-XWQ9", "k7mn 23ab xwq9 ", "K7MN23ABXWQ9"})
    EXPECT_TRUE(looks_like_one_time_code(code)) << code;
  for (const char* password : {"chatterhatch", "K7MN-23AB", "K7M-N23AB-XWQ9", "correct horse", ""})
    EXPECT_FALSE(looks_like_one_time_code(password)) << password;
}

}  // namespace sakkok::client
