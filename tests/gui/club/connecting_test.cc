#include "api/club.h"
#include "base/system/process.h"
#include "base/version.h"
#include "server/rpc/listener.h"
#include "tests/end_to_end/harness/server_command.h"
#include "tests/gui/club/club_window.h"
#include "tests/paths/paths.h"

namespace sakkok {
namespace {

TEST(TheProgram, AnswersHelpAndVersionWithoutADisplayAndRefusesWrongUsage) {
  const auto run = [](const std::string& argument) {
    return run_command({built_file("bin/sakk"), {argument}, {{"DISPLAY", ""}}});
  };
  EXPECT_EQ(run("--version").output, fmt::format("sakk {}\n", version()));
  EXPECT_THAT(run("--help").output, testing::HasSubstr("--setup"));
  EXPECT_EQ(run("--no-such-option").exit_code, 2);
}

TEST(TheWindow, FollowsTheSystemsLanguageUntilAnotherIsChosenAndKeepsTheChoice) {
  DrivenWindow window({.language = Language::Hungarian});
  window.wait_for_text("nav.connect", "Kapcsolódás");
  window.press("alt+n e");
  window.wait_for_text("nav.connect", "Connect");
  EXPECT_EQ(window.quit(), 0);
  window.start();
  EXPECT_EQ(window.text("nav.connect"), "Connect");
}

TEST(TheWindow, SetsUpANewClubFromTheInstallersFileAndShowsTheInvitation) {
  const LanguageScope language(language_to_test(Language::Hungarian));
  const end_to_end::ClubFolder folder;
  const end_to_end::ChildProcess server(
      end_to_end::server_command(folder.path(), {"--listen", "127.0.0.1:0"}),
      folder.path() / "errors.log");
  ASSERT_THAT(server.read_line().value_or(""), testing::HasSubstr("ready"));
  const Invitation invitation = parse_invitation(read_file(folder.path() / "invitation.txt"));
  const TemporaryFolder installer;
  const std::filesystem::path file = installer.path() / "beállítás.txt";
  write_file(file,
             format_invitation(invitation) + "\r\n" + read_file(folder.path() / "setup-code.txt"));

  MemberWindow window({.arguments = {"--setup", file}, .language = current_language()});
  window.fill("join.club", "Sakkör");
  window.fill("join.name", "Nagy Éva");
  window.fill("join.login", "eva");
  window.fill("join.password", end_to_end::kPassword);
  window.fill("join.repeat", end_to_end::kPassword);
  window.look("set-up");
  window.click("join.ok");
  window.wait_for_text("invitation.text", invitation.fingerprint);
  window.wait_for_text("status.who", "Nagy Éva");
  window.look("invitation");
  EXPECT_EQ(window.text("home.club"), "Sakkör");
  EXPECT_FALSE(exists(file));
}

TEST_F(ClubWindow, ANewMemberPastesTheInvitationRedeemsHisCodeAndStaysLoggedIn) {
  const api::LoginSlip slip = club.admin().call<api::rpc::CreateAccount>({.name = "Fehér Ilona"});
  MemberWindow window({.language = current_language()});
  window.fill("connect.address", "sakk://127.0.0.1:7255/#abc");
  window.press("Return");
  window.wait_for_text("connect.message", "64");
  window.look("connect");
  window.fill("connect.address", format_invitation(club.invitation()));
  window.click("connect.ok");
  window.click("login.first-time");
  window.fill("join.login", slip.account.login);
  window.fill("join.code", slip.code);
  window.fill("join.password", "my own secret");
  window.fill("join.repeat", "my own secre");
  window.click("join.ok");
  window.wait_for_text("connect.message", tr("The two passwords differ. Type the same one twice."));
  window.look("code");
  window.fill("join.repeat", "my own secret");
  window.press("Return");
  window.wait_for_text("status.who", "Fehér Ilona");
  window.look("home-empty");

  EXPECT_EQ(window.quit(), 0);
  window.start();
  window.wait_for_text("status.who", "Fehér Ilona");
}

TEST_F(ClubWindow, AfterLoggingOutOnlyTheChangedPasswordLetsHimIn) {
  MemberWindow window = window_of(*members[0]);
  window.click("nav.club/profile");
  window.click("profile.password");
  window.fill("password.old", end_to_end::kPassword);
  window.fill("password.new", "a better secret");
  window.fill("password.repeat", "a better secret");
  window.look("password");
  window.accept();
  window.press(current_language() == Language::English ? "alt+c l" : "alt+k k");
  window.log_in(members[0]->account.login);
  window.wait_for("connect.message");
  window.look("log-in");
  EXPECT_EQ(client::load_login()->token, "");
  EXPECT_THAT([&] { members[0]->call<api::rpc::GetAccount>(); }, testing::Throws<Error>());

  window.click("login.remember");
  window.log_in(members[0]->account.login, "a better secret");
  window.wait_for_text("status.who", "Kovács Ödön");
  EXPECT_EQ(client::load_login()->token, "");
}

TEST_F(ClubWindow, AChangedCertificateIsExplainedAndOnlyANewInvitationGetsPastIt) {
  const Invitation former{club.invitation().addresses, std::string(64, 'a')};
  MemberWindow window(options_with({former, members[0]->account.login, members[0]->token()}));
  window.wait_for_text("connect.message", "aaaaaaaa");
  window.look("changed-certificate");
  window.click("connect.ok");
  window.wait_for_text("connect.message", "aaaaaaaa");
  EXPECT_FALSE(window.shows("connect.another"));

  window.fill("connect.address", format_invitation(club.invitation()));
  window.click("connect.ok");
  window.log_in(members[0]->account.login);
  window.wait_for("home.club");
  EXPECT_EQ(client::load_login()->server, club.invitation());
}

TEST(TheWindow, ExplainsThatItIsTooOldForTheServerOfALaterRelease) {
  const LanguageScope language(language_to_test(Language::English));
  const TemporaryFolder folder;
  server::Listener later_release("127.0.0.1:0", server::load_or_make_certificate(folder.path()),
                                 false);
  later_release.serve([](const server::Incoming&, const std::shared_ptr<server::Call>& call) {
    call->answer(api::encode(
        api::ClubInfo{.server_version = "99.0.0", .protocol = 99, .oldest_protocol = 99}));
  });

  MemberWindow window({.language = current_language()});
  window.fill("connect.address", fmt::format("127.0.0.1:{}", later_release.port()));
  window.click("connect.ok");
  window.wait_for_text("connect.message",
                       tr("This program (release {0}) is too old for the club's server (release "
                          "{1}). Install the newer release.",
                          version(), "99.0.0"));
  window.look("too-old");
}

TEST_F(ClubWindow, ItWaitsForAServerThatStartsLaterAndMeanwhileOpensHelp) {
  club.stop_server();
  MemberWindow window = window_of(*members[0]);
  window.wait_for_text("connect.message", club.invitation().addresses.front());
  window.look("waiting");
  window.press("F1");
  window.wait_until_gone("connect.message");
  club.start_server();
  window.wait_for_text("status.who", "Kovács Ödön");
  EXPECT_FALSE(window.shows("home.club"));
}

TEST_F(ClubWindow, AMemberWhosePasswordIsResetIsTakenBackToTheLogin) {
  MemberWindow window = window_of(*members[0]);
  window.wait_for("home.club");
  club.admin().call<api::rpc::ResetPassword>({.account_id = members[0]->id()});
  window.wait_for("login.password");
  window.wait_for_text("connect.message", tr("Your login has ended. Log in again."));
  EXPECT_FALSE(window.shows("nav.club/home"));
}

}  // namespace
}  // namespace sakkok
