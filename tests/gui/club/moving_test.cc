#include "client/core/session/copies.h"
#include "tests/end_to_end/harness/server_command.h"
#include "tests/gui/club/club_window.h"
#include "tests/paths/paths.h"
#include "tests/proxy/loopback_proxy.h"

namespace sakkok {

TEST_F(HungarianClubWindow, AnAdministratorIsRemindedSavesACopyAndRestoresItOnANewPc) {
  club.advance(std::chrono::days(2));
  const TemporaryFolder stick;
  const std::filesystem::path file = stick.path() / "másolat.sakkcopy";
  {
    MemberWindow window = window_of(club.admin());
    window.wait_for_text("announcement", tr("Save one under Club and server."));
    window.click("nav.club/office");
    window.wait_for_text("office.last-copy",
                         tr("No copy of the club has been saved from this server yet."));
    window.look("copy-due");
    window.click("office.save-copy");
    window.wait_for("copy.private");
    window.look("save-copy");
    window.click("dialog.ok");
    window.answer_file_dialog(stick.path() / "másolat");
    window.wait_until_gone("dialog");
    window.wait_for_text("office.last-copy", "2027");
  }

  const end_to_end::ClubFolder folder;
  const end_to_end::ChildProcess server(
      end_to_end::server_command(folder.path(), {"--listen", "127.0.0.1:0"}),
      folder.path() / "errors.log");
  ASSERT_TRUE(server.read_line());
  MemberWindow window(
      {.arguments = {format_invitation(parse_invitation(server.read_line().value()))},
       .language = current_language()});
  window.click("join.restore");
  window.wait_for_text("connect.message",
                       tr("Type the one-time code first: a restore needs it too."));
  window.look("first-start");
  window.fill("join.code", read_file(folder.path() / "setup-code.txt").substr(0, 14));
  window.click("join.restore");
  window.answer_file_dialog(file);
  window.wait_for_text("restore.summary", "Test Club");
  window.look("first-restore");
  window.accept();
  window.wait_for_text("login.club", "Test Club");
  window.look("restored");
  window.log_in(members[0]->account.login);
  window.wait_for("nav.club/home");
  EXPECT_THAT(read_file(window.home() / "server.txt"),
              testing::HasSubstr(club.invitation().fingerprint));
}

TEST(TheWindow, RestoresACopyOverTheClubAfterRefusingADamagedOne) {
  const LanguageScope language(language_to_test(Language::English));
  end_to_end::TestClub club({.real_time = true});
  const TemporaryFolder stick;
  client::save_copy(club.admin(), stick.path() / "good.sakkcopy");
  write_file(stick.path() / "cut.sakkcopy",
             read_file(stick.path() / "good.sakkcopy").substr(0, 900));
  club.add_member("Later");

  MemberWindow window(
      {.arguments = {format_invitation(club.invitation())}, .language = current_language()});
  window.log_in("admin");
  window.click("nav.club/office");
  window.click("office.restore");
  window.answer_file_dialog(stick.path() / "cut.sakkcopy");
  window.wait_for_text("dialog.error", tr("It is damaged, or is not a copy of a club."));
  EXPECT_FALSE(window.find("dialog.ok").value().enabled);
  window.look("damaged-copy");
  window.click("dialog.cancel");
  window.wait_until_gone("dialog");

  window.click("office.restore");
  window.answer_file_dialog(stick.path() / "good.sakkcopy");
  window.wait_for_text("restore.summary", "Test Club");
  window.look("restore");
  window.accept();
  window.log_in("admin");
  window.click("nav.club/office");
  window.row_with("backups", "before-restore");
  window.look("office-restored");
  EXPECT_EQ(club.admin().call<api::rpc::GetStatus>().accounts, 1);
}

TEST_F(ClubWindow, AMemberTypesTheServersNewAddressAndStaysLoggedIn) {
  LoopbackProxy old_place(club.invitation());
  MemberWindow window(
      options_with({old_place.invitation(), members[0]->account.login, members[0]->token()}));
  window.wait_for_text("status.connection", tr("Connected"));
  old_place.set_flow(LoopbackProxy::Flow::Down);
  window.wait_for_text("status.connection", tr("Reconnecting…"));
  window.press(current_language() == Language::English ? "alt+c a" : "alt+k c");
  window.fill("server.address",
              format_invitation({club.invitation().addresses, std::string(64, 'a')}));
  window.click("dialog.ok");
  window.wait_for_text("dialog.error",
                       tr("This invitation is another club's. To go there, log out first."));
  window.look("server-address");
  window.fill("server.address", club.invitation().addresses.front());
  window.accept();
  window.wait_for_text("status.connection", tr("Connected"));
  window.wait_until("the address is saved", [&] {
    return client::load_login().value().server.addresses.front() ==
           club.invitation().addresses.front();
  });
  EXPECT_EQ(client::load_login().value().token, members[0]->token());
}

}  // namespace sakkok
