#include "api/club.h"

#include "tests/gui/arbiter/arbiter_window.h"

namespace sakkok {

TEST(ArbiterWindow, EverySettingReachesTheServerAndComesBackUnchanged) {
  using std::chrono::days;
  end_to_end::TestClub club;
  const std::vector<end_to_end::Member*> players = club.add_players(4);
  const end_to_end::Member& second = club.add_member("Second Arbiter", api::Role::Arbiter);
  ArbiterWindow window(club, Language::English);
  window.click("directing.tabs/1");
  window.click("seasons.new");
  window.fill("season.name", "2027");
  window.accept();
  window.click("directing.tabs/0");
  window.direct({.name = "Letters", .rounds = 1}, players);

  window.click("desk.settings");
  window.choose("settings.variant", "DUAL");
  window.choose("settings.format", tr("Fixed pairs, Swiss"));
  window.choose("settings.season", "2027");
  window.click("settings.tabs/1");
  window.choose("settings.clock", tr("Correspondence"));
  window.wait_for("settings.correspondence");
  window.look("settings-clock");
  window.click("settings.tabs/2");
  window.fill("settings.place-1", "3");
  window.choose("settings.tie-break-6", tr("Lot"));
  window.choose("settings.tie-break-1", tr("Kings"));
  window.wait_for_text("settings.tie-break-5", tr("Wins"));
  window.look("settings-scoring");
  window.click("settings.tabs/3");
  window.click("settings.automatic");
  window.fill("settings.seed", "42");
  window.look("settings-rounds");
  window.click("settings.tabs/4");
  window.click("settings.partner-chat");
  window.look("settings-table");
  window.accept();
  const api::ChampionshipSettings saved = window.championship().settings;
  EXPECT_EQ(saved.game.variant, Variant::Dual);
  EXPECT_EQ(saved.format, api::Format::PairsSwiss);
  EXPECT_EQ(saved.game.time_control,
            (api::TimeControl{api::ClockKind::Correspondence, days(3), {}, 10}));
  EXPECT_THAT(saved.scoring.places, testing::ElementsAre(3, 1.5, 0));
  EXPECT_EQ(saved.tie_breaks.back(), api::TieBreak::Lot);
  EXPECT_EQ(saved.seed, 42);
  EXPECT_EQ(saved.game.protest_window_ms, days(3));
  EXPECT_TRUE(saved.automatic_rounds && saved.game.no_partner_chat);
  window.row_with("players", tr("plays both armies"));
  window.click("desk.settings");
  window.accept();
  EXPECT_EQ(window.championship().settings, saved);

  window.show(ArbiterWindow::Tab::Arbiters);
  window.click("arbiters.appoint");
  window.wait_for_text("appoint.who", second.account.name);
  window.accept();
  window.click_row("arbiters", second.account.name);
  window.look("arbiters");
  EXPECT_EQ(window.championship().arbiters.size(), 2);

  window.click("desk.next");
  window.click("start.wooden");
  window.accept();
  window.wait_for_text("desk.next", tr("Type in the results"));
  window.click("desk.next");
  window.click("result.name-1");
  window.wait_for_text("result.digits", "2121");
  window.look("result-pairs");
  window.click("dialog.ok");
  window.wait_for_text("result.saved", ":");
  window.wait_for_text("result.table", tr("Table {}", 2));
  window.cancel();
  EXPECT_EQ(window.standings().rows.at(0).points.value, 3);

  window.click("nav.club/directing");
  window.look("list");
  window.click("directing.tabs/1");
  window.wait_for_text("seasons.table/0", window.standings().rows.at(0).person.name);
  window.look("season");
}

TEST(ArbiterWindow, AnAdministratorManagesMembersBacksUpAndChecksTheRecords) {
  end_to_end::TestClub club;
  const AccountId leaver = club.add_member("Leaver Lola").id();
  const auto account = [&](const api::GetAccountRequest& which) {
    return club.admin().call<api::rpc::GetAccount>(which);
  };
  ArbiterWindow window(club, Language::Hungarian);
  window.click("nav.club/members");
  window.click("members.new");
  window.fill("member.name", "Bíró Béla");
  window.choose("member.role", tr("Arbiter"));
  window.look("member");
  window.click("dialog.ok");
  window.row_with("slips", "biro.bela");
  window.cancel();
  EXPECT_EQ(account({.login = "biro.bela"}).role, api::Role::Arbiter);

  window.click_row("members", "Leaver Lola");
  window.look("members");
  window.click("members.reset");
  window.click("dialog.ok");
  window.row_with("slips", "leaver.lola");
  window.cancel();
  EXPECT_FALSE(account({leaver}).has_password);
  window.click("members.disable");
  window.accept();
  window.row_with("members", tr("disabled"));
  window.click("members.anonymise");
  window.accept();
  window.row_with("members", tr("anonymous"));
  EXPECT_TRUE(account({leaver}).anonymous);

  window.click("nav.club/office");
  window.wait_for_text("office.invitation", club.invitation().fingerprint);
  window.click("office.edit");
  window.fill("club.name", "Tisza SC");
  window.look("club");
  window.accept();
  window.wait_for_text("office.name", "Tisza SC");
  window.click("office.backup");
  EXPECT_TRUE(std::filesystem::exists(path_from_utf8(window.text("backups/0/2"))));
  window.look("office");
  window.click("office.audit");
  window.click("audit.check");
  window.wait_for_text("audit.verdict", tr("The records are intact."));
  window.look("audit");
}

}  // namespace sakkok
