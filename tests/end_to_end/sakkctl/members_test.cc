#include "api/championships.h"
#include "api/club.h"
#include "tests/end_to_end/harness/server_command.h"
#include "tests/end_to_end/harness/shell_user.h"
#include "tests/proxy/loopback_proxy.h"

namespace sakkok::end_to_end {
namespace {

TEST(SakkctlSetUp, TheFirstAdministratorNeedsTheServersCode) {
  const ClubFolder folder;
  ChildProcess server(server_command(folder.path(), {"--listen", "127.0.0.1:0"}),
                      folder.path() / "errors.log");
  ASSERT_TRUE(server.read_line());
  const ShellUser user;
  EXPECT_THAT(user("connect " + read_file(folder.path() / "invitation.txt")),
              mentions("sakkctl setup"));

  const std::string set_up = "setup titkar --name 'Mező Győző' --club 'Őrség SK'";
  EXPECT_THAT(user.refusal(set_up, "WRONG\nlong enough\n"), mentions("code"));
  std::string code = read_file(folder.path() / "setup-code.txt");
  code = code.substr(0, code.find('\n'));
  EXPECT_THAT(user.refusal(set_up, code + "\n"), mentions("lacks a line"));
  EXPECT_THAT(user(set_up, code + "\r\nlong enough\r\n"), mentions("Mező Győző", "administrator"));
  EXPECT_THAT(user("login titkar", "long enough"), mentions("Mező Győző"));
  EXPECT_THAT(user("club show"), mentions("Őrség SK"));
}

class SakkctlMembers : public testing::Test {
 protected:
  TestClub club_;
  ShellUser admin_{club_, "admin"};
};

TEST_F(SakkctlMembers, AWrongPasswordIsNamedAndLeavesTheLoginAsItWas) {
  EXPECT_THAT(admin_.refusal("login admin", "not the password"), mentions("password"));
  EXPECT_THAT(admin_("whoami"), mentions("Admin"));
  admin_("logout");
  EXPECT_THAT(admin_.refusal("whoami"), mentions("sakkctl login"));
}

TEST_F(SakkctlMembers, OnlyItsOwnerCanReadTheSavedLogin) {
  using std::filesystem::perms;
  for (const char* name : {"settings", "settings/token", "settings/server.txt"}) {
    const perms rights = std::filesystem::status(admin_.file(name)).permissions();
    EXPECT_EQ(rights & (perms::group_all | perms::others_all), perms::none) << name;
  }
}

TEST_F(SakkctlMembers, ThePinAndTheLoginSurviveAChangeOfAddress) {
  const LoopbackProxy moved(club_.invitation());
  admin_("connect " + moved.invitation().addresses.front());
  EXPECT_THAT(admin_("whoami"), mentions("Admin"));
  EXPECT_THAT(read_file(admin_.file("settings/server.txt")),
              mentions(format_invitation(moved.invitation())));

  const TestClub other;
  const std::string connect = "connect " + other.invitation().addresses.front();
  EXPECT_THAT(admin_.refusal(connect), mentions("not the one", "sakkctl forget"));
  admin_("forget");
  EXPECT_THAT(admin_.run(connect).errors, mentions(other.invitation().fingerprint));
  EXPECT_FALSE(std::filesystem::exists(admin_.file("settings/token")));
}

TEST_F(SakkctlMembers, AMemberGoesFromHisSlipToAnonymity) {
  const auto slip = admin_.json<api::LoginSlip>("account create 'Tüzér Éva' --club Debrecen");
  const ShellUser eva;
  eva("redeem tuzer.eva --server " + format_invitation(club_.invitation()),
      slip.code + "\nfirst password\n");
  eva("password", "first password\nmásodik jelszó\n");
  EXPECT_THAT(eva("login tuzer.eva", "második jelszó"), mentions("player"));
  EXPECT_THAT(eva.refusal("account disable Admin"), mentions("administrator"));

  admin_("account set 'tüzér éva' --role arbiter");
  EXPECT_THAT(admin_("account list Debrecen"), mentions("Tüzér Éva", "arbiter"));
  EXPECT_THAT(admin_("account disable 2"), mentions("disabled"));
  eva.refusal("whoami");
  admin_("account enable tuzer.eva");
  admin_("account reset tuzer.eva --slips " + admin_.file("slip.html"));
  EXPECT_THAT(read_file(admin_.file("slip.html")), mentions("tuzer.eva"));

  EXPECT_THAT(admin_.usage_error("account anonymise tuzer.eva"), mentions("--yes"));
  admin_("account anonymise tuzer.eva --yes");
  EXPECT_THAT(admin_("account list"), testing::Not(mentions("Éva")));
  EXPECT_THAT(admin_.refusal("account show nobody"), mentions("nobody"));
}

TEST_F(SakkctlMembers, DetailsAreSetAndListsSortByAnyColumn) {
  admin_("account create 'dr. Zala Ede' --birth-year 1960 --sex male --rating 980");
  admin_("account create 'Kis Éva' --birth-year 2011 --rating 1840 --mail eva@example.org");
  const auto names = [&](const std::string& options) {
    std::string all;
    for (const api::Account& account :
         admin_.json<api::ListAccountsResponse>("account list" + options).accounts)
      all += account.name + ";";
    return all;
  };
  EXPECT_EQ(names(""), "Admin;Kis Éva;dr. Zala Ede;");
  EXPECT_EQ(names(" --sort rating"), "dr. Zala Ede;Kis Éva;Admin;");
  EXPECT_EQ(names(" --sort birth-year --reverse"), "Kis Éva;dr. Zala Ede;Admin;");
  EXPECT_THAT(admin_.usage_error("account list --sort age"), mentions("birth-year"));

  EXPECT_THAT(admin_("account set kis.eva --sex female"),
              mentions("2011", "female", "1840", "eva@example.org"));
  EXPECT_EQ(admin_.json<api::Account>("account set kis.eva --mail none --rating none").details,
            (api::MemberDetails{2011, api::Sex::Female}));
  EXPECT_THAT(admin_.usage_error("account set kis.eva --sex f"), mentions("female, male"));
  EXPECT_THAT(admin_.refusal("account set kis.eva --birth-year 11"), mentions("1900"));
}

TEST_F(SakkctlMembers, ANearMatchIsAskedAboutAndADuplicateIsMerged) {
  admin_("account create 'Szűcs Éva' --club 'Debreceni SE'");
  const std::string again = "account create 'Szücs, Éva' --club DSE --birth-year 1987";
  EXPECT_THAT(admin_.refusal(again + " --if-similar refuse"),
              mentions("2  Szűcs Éva (Debreceni SE"));
  EXPECT_THAT(admin_(again + " --if-similar ask", "yes\n2\n"), mentions("Szűcs Éva", "1987"));
  EXPECT_EQ(admin_.json<api::ServerStatus>("status").accounts, 2);

  EXPECT_THAT(admin_.run(again).errors, mentions("may be a member already", "account merge"));
  EXPECT_THAT(admin_("account merge szucs.eva szucs.eva2 --preview"),
              mentions("Stays: Szűcs Éva", "nobody was merged"));
  EXPECT_THAT(admin_("account merge szucs.eva szucs.eva2"), mentions("now one member"));
  EXPECT_THAT(admin_("account list"), testing::Not(mentions("Szücs")));
  EXPECT_THAT(admin_("account show 3"), mentions("merged into number 2"));
  admin_("audit verify");
}

TEST_F(SakkctlMembers, ByesGoByShownNumbersAndCheckInIsOpenedAnew) {
  admin_("championship create Cup --variant quad --rounds 3 --check-in yes");
  for (const char* login : {"anna", "bea", "cili", "dora"}) {
    admin_(fmt::format("account create {}", login));
    admin_(fmt::format("entry add Cup {}", login));
    admin_(fmt::format("entry check-in Cup {}", login));
  }
  admin_("round start Cup");
  admin_("round annul Cup 1 --reason 'Wrong boards'");
  EXPECT_THAT(admin_("entry bye Cup 1,3 dora"), mentions("1, 3"));
  EXPECT_THAT(
      admin_.json<api::Championship>("entry list Cup --reverse").entries.at(0).requested_byes,
      testing::ElementsAre(2, 4));
  EXPECT_THAT(admin_.refusal("entry bye Cup 4 dora"), mentions("no round 4"));

  EXPECT_THAT(admin_("entry list Cup"), mentions("checked in"));
  admin_("entry reopen-check-in Cup");
  EXPECT_THAT(admin_("entry list Cup"), testing::Not(mentions("checked in")));
}

TEST_F(SakkctlMembers, TheAdministratorSeesTheStatusAndMakesABackup) {
  EXPECT_THAT(admin_("club set --name 'Új név' --time-zone UTC"), mentions("Új név", "UTC"));
  const auto backup = admin_.json<api::Backup>("backup make");
  EXPECT_TRUE(std::filesystem::exists(backup.path));
  EXPECT_THAT(admin_("backup list"), mentions(backup.path));
  EXPECT_THAT(admin_("status"), mentions("2027-01-15 18:00"));
  EXPECT_EQ(admin_.json<api::ServerStatus>("status").accounts, 1);
}

}  // namespace
}  // namespace sakkok::end_to_end
