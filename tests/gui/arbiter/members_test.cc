#include "api/audit.h"
#include "api/rounds.h"
#include "tests/gui/arbiter/arbiter_window.h"

namespace sakkok {
namespace {

// All names are invented.
class MembersWindow : public testing::Test {
 protected:
  AccountId create(const api::CreateAccountRequest& request) {
    return club_.admin().call<api::rpc::CreateAccount>(request).account.account_id;
  }
  std::vector<api::Account> named(const std::string& search) {
    return club_.admin().call<api::rpc::ListAccounts>({.search = search}).accounts;
  }

  end_to_end::TestClub club_;
  AccountId eva_ =
      create({.name = "Szűcs Éva", .club = "Debreceni SE", .details = {.chess_rating = 1840}});
};

TEST_F(MembersWindow, ANearMatchIsAskedAboutAndANamesakeNeedsSomethingOfHerOwn) {
  ArbiterWindow window(club_, Language::Hungarian);
  window.click("nav.club/members");
  window.click("members.new");
  window.fill("member.name", "Szücs, Éva");
  window.fill("member.club", "DSE");
  window.fill("member.born", "87");
  window.click("dialog.ok");
  window.wait_for_text("dialog.error", "1987");
  window.fill("member.born", "1987");
  window.choose("member.sex", tr("female"));
  window.look("member-details");
  window.click("dialog.ok");
  window.row_with("similar", "Debreceni SE");
  window.look("member-similar");
  window.click("similar.same");
  window.wait_for_text("members.done", "Szűcs Éva");
  ASSERT_EQ(named("szucs").size(), 1);
  EXPECT_EQ(named("szucs")[0].details, (api::MemberDetails{1987, api::Sex::Female, "", 1840}));

  create({.name = "Nagy Pál"});
  window.click("members.new");
  window.fill("member.name", "Nagy Pál");
  window.click("dialog.ok");
  window.wait_for("similar.namesake");
  EXPECT_FALSE(window.find("similar.new").value().enabled);
  window.press("Escape");
  window.wait_until_gone("similar.new");
  window.fill("member.born", "2012");
  window.click("dialog.ok");
  window.click("similar.new");
  window.row_with("slips", "nagy.pal2");
  EXPECT_EQ(named("nagy").size(), 2);
}

TEST_F(MembersWindow, AListSortsByAnyColumnAndItsButtonsFollowTheChosenRow) {
  create({.name = "dr. Zala Ede",
          .club = "Tisza SC",
          .details = {1960, api::Sex::Male, "zala.ede@example.org", 980}});
  ArbiterWindow window(club_, Language::Hungarian);
  window.click("nav.club/members");
  window.wait_for_text("members/2", "dr. Zala Ede");
  window.click("members/2");
  window.click("members/title/5");
  window.wait_for_text("members/0", "dr. Zala Ede");
  window.look("members-sorted");
  window.click("members.edit");
  window.wait_for_text("member.born", "1960");
  window.fill("member.rating", "2100");
  window.accept();
  window.wait_for_text("members/1", "2100");
  window.click("members/title/5");
  window.wait_for_text("members/0", "2100");

  window.click("members/1");
  window.press("ctrl+Left ctrl+Left");
  window.wait_for_text("members/title/3", "▲");
  window.click("members.profile");
  window.wait_for_text("profile.name", "Szűcs Éva");
  window.wait_for_text("profile.details", "1840");
}

TEST_F(MembersWindow, ADuplicateIsMergedUnlessBothSatInOneRound) {
  const AccountId twin = create({.name = "Szücs Éva", .club = "DSE", .details = {1987}});
  const ChampionshipId cup =
      club_.admin()
          .call<api::rpc::CreateChampionship>({.settings = {.name = "Őszi kupa", .rounds = 1}})
          .championship_id;
  club_.admin().call<api::rpc::AddPlayers>(
      {.championship_id = cup,
       .account_ids = {twin, create({.name = "Bán Pál"}), create({.name = "Kis Ida"}),
                       create({.name = "Tóth Ede"})}});
  club_.admin().call<api::rpc::StartRound>(
      {.championship_id = cup, .round = 1, .over_the_board = true});
  ArbiterWindow window(club_, Language::Hungarian);
  window.click("nav.club/members");
  window.click_row("members", "Szücs Éva");
  window.click("members.merge");
  window.wait_for_text("merge.others/0", "Szűcs Éva");
  window.click_row("merge.others", "Bán Pál");
  window.wait_for_text("merge.refusal", "Őszi kupa");
  EXPECT_FALSE(window.find("dialog.ok").value().enabled);
  window.look("merge-refused");

  window.fill("merge.search", "debrecen");
  window.wait_until_gone("merge.others/1");
  window.click("merge.others/0");
  window.wait_for_text("merge.keep", "Debreceni SE");
  window.wait_for_text("merge.effect", tr("Championships that come over: {0}. Games: {1}.", 1, 1));
  window.look("merge");
  window.accept();
  window.wait_for_text("members.done", "Szűcs Éva (Debreceni SE, 1987");
  window.look("merged");
  ASSERT_EQ(named("szucs").size(), 1);
  EXPECT_EQ(window.championship().entries.at(2).person.account_id, eva_);
}

TEST_F(MembersWindow, AWrongRosterIsTakenOffAgain) {
  ArbiterWindow window(club_, Language::Hungarian);
  window.direct({.name = "Őszi kupa", .rounds = 3}, {&club_.admin()});
  club_.admin().call<api::rpc::ImportRoster>(
      {.championship_id = window.championship().championship_id,
       .rows = {{1, "Túrás Tibor", "Példa TE"}, {2, "Sátor Soma", "Példa TE"}}});
  window.click_row("players", "Túrás Tibor");
  window.click("players.withdraw");
  window.click("withdraw.several");
  window.row_with("picker", "Admin");
  window.fill("picker.search", "Példa");
  window.click("picker.all");
  window.look("take-off");
  window.accept();
  window.wait_for_text("players.count", tr("Entered: {0}. In the next draw: {1}.", 1, 1));
  EXPECT_THAT(named("Példa"), testing::IsEmpty());
}

TEST_F(MembersWindow, ADoubleClickPressesAButtonOnce) {
  ArbiterWindow window(club_, Language::Hungarian);
  window.direct({.name = "Őszi kupa", .rounds = 3, .check_in_required = true}, {&club_.admin()});
  window.click_row("players", "Admin");
  const auto acts = [&] { return club_.admin().call<api::rpc::VerifyAudit>().acts; };
  const auto before = acts();
  window.double_click("players.check-in");
  window.wait_for_text("players.check-in", tr("Undo check-in"));
  window.click("players.check-in");
  window.wait_for_text("players.check-in", tr_in("arbiter", "Check in"));
  EXPECT_EQ(acts(), before + 2);
}

TEST_F(MembersWindow, ANewPlayerMayBeAMemberAndCheckInIsOpenedAnew) {
  ArbiterWindow window(club_, Language::Hungarian);
  window.direct({.name = "Őszi kupa", .rounds = 3, .check_in_required = true}, {&club_.admin()});
  window.click("players.new");
  window.fill("player.name", "Szücs Éva");
  window.look("new-player");
  window.click("dialog.ok");
  window.click("similar.same");
  window.wait_until_gone("dialog");
  window.wait_for_text(window.row_with("players", "Szűcs Éva"), "1840");

  window.click_row("players", "Admin");
  window.click("players.deduct");
  const std::string refusal = tr("An arbiter cannot rule on his own points.");
  window.wait_for_text("desk.refusal", refusal);
  EXPECT_FALSE(window.shows("dialog"));

  window.click("players.check-in-all");
  window.wait_for_text("players.count", tr("Entered: {0}. In the next draw: {1}.", 2, 2));
  window.look("check-in");
  window.click("players.reopen_check_in");
  window.accept();
  window.wait_for_text("players.count", tr("Entered: {0}. In the next draw: {1}.", 2, 0));
}

}  // namespace
}  // namespace sakkok
