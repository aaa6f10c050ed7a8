#include "base/system/ports.h"
#include "tests/end_to_end/web/harness/mailbox.h"
#include "tests/end_to_end/web/harness/web_club.h"
#include "tests/gui/arbiter/arbiter_window.h"

namespace sakkok {
namespace {

TEST(ArbiterWindow, TheWebIsTurnedOnAndAResultFromAPhoneIsConfirmed) {
  end_to_end::TestClub club;
  ArbiterWindow window(club, Language::Hungarian);
  window.click("nav.club/office");
  window.click("office.web");
  window.click("web.on");
  const std::string& taken = club.invitation().addresses.front();
  window.fill("web.port", taken.substr(taken.find(':') + 1));
  window.click("dialog.ok");
  window.wait_for_text("dialog.error", tr("Another program has that port."));
  window.look("web-settings");
  window.fill("web.port", std::to_string(free_loopback_port()));
  window.accept();
  window.wait_for_text("office.web-state", "http://127.0.0.1:");
  window.look("office-with-web");

  api::ChampionshipSettings settings = end_to_end::wooden_cup();
  settings.is_public = false;
  window.click("nav.club/directing");
  window.direct(settings, club.add_players(4));
  window.click("desk.phones");
  window.click("phones.public");
  window.wait_for_text("phones.address", "/1");
  const std::string address = window.text("phones.address");
  window.choose("phones.confirmer", tr("The arbiter confirms it"));
  window.look("phones");
  window.click("phones.print");
  window.wait_for_text("print-preview/pages", "1");
  window.look("phone-slips");
  window.click("preview.pdf");
  window.answer_file_dialog(window.home() / "slips.pdf");
  window.wait_until_gone("print-preview");
  window.click("phones.print");
  window.wait_for_text("dialog.error",
                       tr("Every player has a slip already. Choose whose is to be replaced."));
  window.cancel();

  const api::Round round =
      club.admin().call<api::rpc::StartRound>({.championship_id = ChampionshipId{1}, .round = 1});
  end_to_end::post_form(
      end_to_end::qr_codes_in(window.home() / "slips.pdf").at(0),
      fmt::format("do=report&round=1&game={}&place-0=2&place-1=1&place-2=4&place-3=3",
                  raw(round.tables[0].game_id)));
  window.wait_for_text("desk.advice", tr("Entered on a phone, and not confirmed: {}.", 1));
  window.click("desk.projector");
  window.wait_for_text("projector/address", address);
  window.look("projector-with-address");
  window.press("Escape");
  window.wait_until_gone("projector");
  window.click("desk.next");
  window.wait_for_text("result.digits", "2143");
  window.look("result-from-a-phone");
  window.accept();
  EXPECT_THAT(
      club.admin().call<api::rpc::ListRulings>({ChampionshipId{1}}).rulings.at(0).description,
      testing::HasSubstr("Admin"));
}

TEST(ArbiterWindow, MailIsSetUpAndTestedAndAMemberChoosesHisOwn) {
  end_to_end::TestClub club;
  end_to_end::Mailbox mailbox;
  ArbiterWindow window(club, Language::English);
  window.click("nav.club/office");
  window.click("office.mail");
  window.click("mail.on");
  window.fill("mail.host", "127.0.0.1");
  window.fill("mail.port", std::to_string(mailbox.settings().port));
  window.fill("mail.user", "club");
  window.fill("mail.sender", "club@example.org");
  window.fill("mail.recipient", "anna@example.org");
  window.click("mail.test");
  window.wait_for_text("mail.tested",
                       tr("The mail server's certificate is not trusted, or is for another name."));
  window.look("mail-settings");
  window.click("mail.certificate");
  window.answer_file_dialog(mailbox.certificate_file());
  window.fill("mail.password", end_to_end::kMailPassword);
  window.click("mail.test");
  mailbox.await("anna@example.org", "Sakkok");
  window.accept();

  window.press("alt+" + std::string(current_language() == Language::English ? "c m" : "k v"));
  window.fill("mails.address", "gone@example.org");
  window.click("mails.0");
  window.look("mail-to-me");
  window.accept();
  EXPECT_EQ(club.admin().call<api::rpc::GetMailChoices>().wanted.size(), 3);

  window.click("nav.club/members");
  window.click("members.new");
  window.fill("member.name", "Kiss Ödön");
  window.fill("member.mail", "gone.too@example.org");
  window.click("dialog.ok");
  window.click("slips.mail");
  window.wait_for_text("slips.saved", "1");
  window.look("slips-by-mail");
  window.cancel();
  window.wait_until("the refusal",
                    [&] { return club.admin().call<api::rpc::GetMail>().failed == 1; });
  window.click("nav.club/office");
  window.click("office.mail");
  window.row_with("mail.failures", "Kiss Ödön");
  window.wait_for_text("mail.cause", "550");
  window.look("mail-failures");
}

}  // namespace
}  // namespace sakkok
