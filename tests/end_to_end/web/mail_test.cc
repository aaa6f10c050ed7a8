#include "api/club.h"
#include "api/games.h"
#include "tests/end_to_end/web/harness/mailbox.h"
#include "tests/end_to_end/web/harness/web_club.h"

namespace sakkok::end_to_end {
namespace {

using std::literals::operator""h;
using std::literals::operator""min;

class ClubMail : public WebClub {
 protected:
  void turn_on() {
    admin.call<rpc::UpdateMail>({.settings = mailbox.settings(), .password = kMailPassword});
  }

  static std::string address_of(AccountId member) {
    return fmt::format("member{}@example.org", raw(member));
  }
  void give_address(AccountId member) {
    admin.call<rpc::UpdateMemberDetails>({.account_id = member, .mail = address_of(member)});
  }

  void hold_with_addresses(int players) {
    hold(wooden_cup(), players);
    for (const api::Entry& entry : championship().entries) give_address(entry.person.account_id);
  }

  // Until nothing in the queue is due.
  void let_mail_go() {
    ASSERT_TRUE(eventually([&] {
      return club.sql()->value<int>(
                 "SELECT count(*) FROM mails WHERE state = 'waiting' AND due_at <= $1",
                 club.wall_time()) == 0;
    }));
  }

  Mailbox mailbox;
};

TEST_F(ClubMail, ATestSaysWhatIsWrongAndNothingGoesWithoutTls) {
  const auto test = [&](const std::function<void(api::SendTestMailRequest&)>& edit) {
    return [=, this] {
      api::SendTestMailRequest request{mailbox.settings(), kMailPassword, "anna@example.org"};
      edit(request);
      admin.call<rpc::SendTestMail>(request);
    };
  };
  EXPECT_THAT(test([](auto& request) { request.password = "guess"; }),
              is_refused(Cause::WrongState, "user name or the password"));
  EXPECT_THAT(test([](auto& request) { request.settings.certificate = ""; }),
              is_refused(Cause::WrongState, "not trusted"));
  EXPECT_THAT(test([](auto& request) { request.settings.security = api::MailSecurity::Tls; }),
              is_refused(Cause::WrongState, "other kind of security"));
  EXPECT_THAT(test([](auto& request) { request.recipient = "gone@example.org"; }),
              is_refused(Cause::WrongState, "550"));
  EXPECT_THAT(
      test([](auto& request) { request.recipient = "a@example.org\r\nBcc: b@example.org"; }),
      is_refused(Cause::BadInput, "not a mail address"));
  EXPECT_THAT(test([](auto& request) { request.settings.host = "127.0.0.1:25"; }),
              is_refused(Cause::BadInput, "without a port"));
  mailbox.start("plain");
  EXPECT_THAT(test([](auto&) {}), is_refused(Cause::WrongState, "TLS"));
  mailbox.stop();
  EXPECT_THAT(test([](auto&) {}), is_refused(Cause::WrongState, "cannot be reached"));
  EXPECT_THAT(mailbox.mails(), testing::IsEmpty());

  mailbox.start("tls");
  const ShellUser shell(club, "admin");
  shell(fmt::format("mail set --host 127.0.0.1 --port {} --security tls --user club "
                    "--with-password --sender club@example.org --certificate {}",
                    mailbox.settings().port, mailbox.certificate_file().string()),
        std::string(kMailPassword) + "\n");
  shell("mail test anna@example.org");
  EXPECT_THAT(mailbox.await("anna@example.org", "A test from Sakkok"),
              mentions("From: Test Club <club@example.org>", "Date: Fri, 15 Jan 2027 18:00:00"));
}

TEST_F(ClubMail, ARoundAndARulingReachThoseWhoWantThemInTheirLanguage) {
  hold_with_addresses(5);
  change([](auto& settings) {
    settings.name = "Őszi kupa, amelynek a neve olyan hosszú, hogy több sorba kerül =?UTF-8?Q?x?=";
  });
  start_round();
  enter_results();
  EXPECT_EQ(club.sql()->value<int>("SELECT count(*) FROM mails"), 0);
  turn_on();
  round = admin.call<rpc::DrawRound>({.championship_id = cup, .round = 2});
  EXPECT_EQ(club.sql()->value<int>("SELECT count(*) FROM mails"), 0);
  const ShellUser arbiter(club, "admin");
  arbiter(fmt::format("mail choose {} --kinds ruling", raw(seated(Army::White).account_id)));
  arbiter(fmt::format("mail choose {} --in hu", raw(seated(Army::Green).account_id)));

  admin.call<rpc::PublishRound>({.championship_id = cup, .round = 2});
  EXPECT_THAT(mailbox.await(address_of(seated(Army::Red).account_id),
                            "Subject: " + championship().settings.name + ": Round 2"),
              mentions("You play at table 1.", "Dark: " + seated(Army::Dark).name, site + "1",
                       "To stop these mails"));
  mailbox.await(address_of(seated(Army::Green).account_id), "2. forduló");
  mailbox.await(address_of(round.byes.at(0).person.account_id), "You have a bye");
  admin.call<rpc::SwapSeats>(
      {.championship_id = cup, .round = 2, .first = {1, Army::Red}, .second = {1, Army::Dark}});
  start_round();
  let_mail_go();
  EXPECT_EQ(mailbox.mails().size(), 4 + 2);

  const AccountId white = seated(Army::White).account_id;
  admin.call<rpc::DeductPoints>(
      {.championship_id = cup, .account_id = white, .points = 1, .reason = "Late\n.\nQUIT"});
  EXPECT_THAT(mailbox.await(address_of(white), "A ruling that concerns you"),
              mentions("Reason: Late\n.\nQUIT", "Arbiter: Admin"));
  enter_results();
  admin.call<rpc::EnterResult>({.championship_id = cup,
                                .round = 2,
                                .table = 1,
                                .results = {{2}, {1}, {3}, {4}},
                                .reason = "Typo"});
  EXPECT_THAT(mailbox.await(address_of(white), "Typo"), mentions("Round 2, table 1", "It was:"));
}

TEST_F(ClubMail, ACorrespondencePlayerHearsOfHisMoveAndOfHisDeadlineUnlessHeHasMoved) {
  turn_on();
  const std::vector<Member*> players = club.add_players(4);
  api::CreateFriendlyGameRequest request{
      .settings = {.time_control = {api::ClockKind::Correspondence, 72h}}};
  for (const Member* player : players) {
    give_address(player->id());
    request.players.push_back({player->id()});
  }
  const GameId game = players[0]->call<rpc::CreateFriendlyGame>(request).game_id;
  mailbox.await(address_of(players[0]->id()), "Make it in Sakkok by 2027-01-18 19:00");
  players[0]->call<rpc::PlayMove>({.game_id = game, .move = "e3e4"});
  mailbox.await(address_of(players[1]->id()), "Your move");
  club.advance(47h);
  let_mail_go();
  EXPECT_EQ(mailbox.mails().size(), 2);
  club.advance(1h);
  mailbox.await(address_of(players[1]->id()), "Your time is running out");
  let_mail_go();
  EXPECT_EQ(mailbox.mails().size(), 3);
}

TEST_F(ClubMail, ItWaitsOutAnOutageAndARestartAndTheAdministratorSeesWhy) {
  turn_on();
  hold_with_addresses(4);
  const AccountId gone = championship().entries[0].person.account_id;
  admin.call<rpc::UpdateMemberDetails>({.account_id = gone, .mail = "gone@example.org"});
  mailbox.stop();
  start_round();
  let_mail_go();
  EXPECT_THAT(ShellUser(club, "admin")("mail show"),
              mentions("Failed: 4", "cannot be reached", "2027-01-15 19:01"));

  club.restart_server();
  mailbox.start();
  club.advance(1min);
  let_mail_go();
  EXPECT_EQ(mailbox.mails().size(), 3);
  const api::MailStatus status = admin.call<rpc::GetMail>();
  EXPECT_EQ(status.sent, 3);
  ASSERT_EQ(status.failures.size(), 1);
  EXPECT_THAT(status.failures[0].cause, mentions("refuses this mail", "550"));
  EXPECT_FALSE(status.failures[0].next_try_time);

  give_address(gone);
  admin.call<rpc::RetryMail>();
  mailbox.await(address_of(gone), "Round 1");
}

TEST_F(ClubMail, ASlipLogsItsMemberInAndNeitherItsCodeNorThePasswordIsKeptInTheOpen) {
  turn_on();
  mailbox.stop();
  const ShellUser shell(club, "admin");
  const auto slip =
      shell.json<api::LoginSlip>("account create 'Őri Éva' --mail eva@example.org --mail-slips");
  let_mail_go();
  EXPECT_THAT(
      [&] {
        admin.call<rpc::MailSlips>({.slips = {{slip.account.account_id, "AAAA"}}});
      },
      is_refused(Cause::WrongState, "no longer good"));
  admin.call<rpc::MakeBackup>();
  const std::string folder = club.folder().path();
  EXPECT_EQ(
      run_command({"/bin/grep", {"-rlF", "-e", kMailPassword, "-e", slip.code, folder}}).output,
      folder + "/mail-password.txt\n");
  EXPECT_THAT(shell("mail show --json"), testing::AllOf(testing::HasSubstr("\"has_password\":true"),
                                                        testing::Not(testing::HasSubstr("titka"))));

  mailbox.start();
  shell("mail retry");
  EXPECT_THAT(mailbox.await("eva@example.org", slip.code),
              mentions("To: Őri Éva <eva@example.org>", "Login: ori.eva", "sakk://"));
  api::MailSettings elsewhere = mailbox.settings();
  elsewhere.host = "localhost";
  EXPECT_FALSE(admin.call<rpc::UpdateMail>({.settings = elsewhere}).has_password);
}

}  // namespace
}  // namespace sakkok::end_to_end
