#include "api/accounts.h"

#include <unistd.h>

#include <future>

#include "api/club.h"
#include "tests/end_to_end/harness/checks.h"
#include "tests/end_to_end/harness/server_command.h"
#include "tests/end_to_end/harness/test_club.h"

namespace sakkok::end_to_end {

namespace rpc = api::rpc;
using testing::ElementsAre;

TEST(Accounts, AWrongPasswordIsRefusedInTheCallersLanguageAndGuessingIsSlowed) {
  TestClub club;
  client::Connection stranger = club.connect();
  const auto log_in = [&](const char* login, const char* password) {
    return stranger.call<rpc::LogIn>({.login = login, .password = password});
  };
  EXPECT_THAT([&] { log_in("nobody", kPassword); },
              is_refused(Cause::NotLoggedIn, "Wrong login or password"));
  {
    const LanguageScope hungarian(Language::Hungarian);
    EXPECT_THAT([&] { log_in("admin", "guess"); }, is_refused(Cause::NotLoggedIn, "jelszó"));
  }
  for (int guess = 0; guess < 4; ++guess) {
    EXPECT_THAT([&] { log_in("admin", "guess"); }, is_refused(Cause::NotLoggedIn, "Wrong"));
  }
  EXPECT_THAT([&] { log_in("admin", kPassword); }, is_refused(Cause::TooMuch, "in 1 second"));
  EXPECT_EQ(club.sql()->value<int>("SELECT count(*) FROM sessions"), 1);

  club.add_member("Neighbour");
  EXPECT_NO_THROW(log_in("neighbour", kPassword));
  club.advance(std::chrono::seconds(1));
  EXPECT_EQ(log_in(" ADMIN ", kPassword).account.role, api::Role::Administrator);
}

TEST(Accounts, ACodeWorksOnceAndNoSecretIsStoredOrLogged) {
  TestClub club;
  const api::CreateAccountRequest request{.request_id = "first", .name = "  Szűcs   Győző "};
  const api::LoginSlip slip = club.admin().call<rpc::CreateAccount>(request);
  EXPECT_EQ(slip.account.name, "Szűcs Győző");
  EXPECT_EQ(slip.account.login, "szucs.gyozo");
  EXPECT_EQ(club.admin().call<rpc::CreateAccount>(request), slip);
  EXPECT_EQ(club.admin().call<rpc::CreateAccount>({.name = "Szűcs Győző"}).account.login,
            "szucs.gyozo2");

  client::Connection member = club.connect();
  const auto redeem = [&](const std::string& code, const char* password) {
    return member.call<rpc::RedeemCode>(
        {.login = "szucs.gyozo", .code = code, .password = password});
  };
  EXPECT_THAT([&] { redeem("AAAA-AAAA-AAAA", "long enough"); },
              is_refused(Cause::NotLoggedIn, "code"));
  EXPECT_THAT([&] { redeem(slip.code, "short"); }, is_refused(Cause::BadInput, "at least 8"));
  const api::Session session = redeem(slip.code, "long enough");
  EXPECT_NO_THROW(redeem(slip.code, "long enough"));
  EXPECT_THAT([&] { redeem(slip.code, "another one"); },
              is_refused(Cause::NotLoggedIn, "only once"));

  const std::string kept =
      club.sql()->value<std::string>("SELECT database_to_xml(true, false, '')") +
      read_file(club.folder().path() / "logs/server.log");
  EXPECT_THAT(kept, testing::HasSubstr("$argon2id$"));
  for (const std::string& secret : {slip.code, session.token, std::string("long enough")}) {
    EXPECT_EQ(kept.find(secret), std::string::npos) << secret;
  }
}

TEST(Accounts, TheClubIsSetUpOnlyOnce) {
  TestClub club;
  EXPECT_FALSE(std::filesystem::exists(club.folder().path() / "setup-code.txt"));
  EXPECT_THAT(
      [&] {
        club.connect().call<rpc::SetUp>(
            {.login = "second", .name = "Second", .password = kPassword});
      },
      is_refused(Cause::WrongState, "already has its administrator"));
  EXPECT_THAT(
      [&] {
        club.admin().call<rpc::UpdateAccount>({.account_id = club.admin().id(), .disabled = true});
      },
      is_refused(Cause::WrongState, "must keep an administrator"));
  EXPECT_FALSE(club.admin().call<rpc::GetAccount>().disabled);
}

TEST(Accounts, ATokenSurvivesARestartAndThenExpires) {
  TestClub club;
  club.restart_server();
  club.advance(std::chrono::days(29));
  EXPECT_EQ(club.admin().call<rpc::GetAccount>().login, "admin");
  club.advance(std::chrono::days(1));
  EXPECT_THAT([&] { club.admin().call<rpc::GetAccount>(); },
              is_refused(Cause::NotLoggedIn, "Log in again"));
}

TEST(Accounts, DisablingAMemberEndsHisStreamsAndHisLogin) {
  TestClub club;
  Member& member = club.add_member("Member");
  std::atomic<bool> watching = false;
  std::promise<Cause> end;
  const auto stream = member.watch<rpc::WatchNotices>(
      [] { return api::WatchNoticesRequest{}; }, [&](const api::Notice&) { watching = true; },
      [&](const std::optional<Error>& failure) { end.set_value(failure.value().cause()); });
  ASSERT_TRUE(eventually([&] { return watching.load(); }));
  club.admin().call<rpc::UpdateAccount>({.account_id = member.id(), .disabled = true});
  EXPECT_EQ(end.get_future().get(), Cause::NotLoggedIn);
  EXPECT_THAT([&] { member.call<rpc::LogIn>({.login = "member", .password = kPassword}); },
              is_refused(Cause::Forbidden, "disabled"));
}

TEST(Accounts, ANewPasswordEndsTheOtherSessions) {
  TestClub club;
  client::Connection elsewhere = club.connect();
  elsewhere.set_token(elsewhere.call<rpc::LogIn>({.login = "admin", .password = kPassword}).token);
  const api::ChangePasswordRequest change{
      .request_id = "change", .old_password = kPassword, .new_password = "battery staple"};
  club.admin().call<rpc::ChangePassword>(change);
  EXPECT_NO_THROW(club.admin().call<rpc::ChangePassword>(change));
  EXPECT_THAT([&] { elsewhere.call<rpc::GetAccount>(); }, is_refused(Cause::NotLoggedIn, "again"));
  EXPECT_NO_THROW(elsewhere.call<rpc::LogIn>({.login = "admin", .password = "battery staple"}));
}

TEST(Accounts, TheOnlyAdministratorGetsBackInWhileTheServerIsStopped) {
  TestClub club;
  const auto reset = [&](const std::string& login) {
    return run_command(server_command(club.folder().path(), {"reset-password", login}));
  };
  EXPECT_THAT(reset("admin"), fails_saying("already running"));
  club.stop_server();
  EXPECT_THAT(reset("nobody"), fails_saying("Nobody has the login"));
  const std::string code = reset("Admin").output;

  club.start_server();
  EXPECT_THAT([&] { club.admin().call<rpc::GetStatus>(); }, is_refused(Cause::NotLoggedIn, ""));
  const api::RedeemCodeRequest request{.login = "admin", .code = code, .password = "another one"};
  EXPECT_EQ(club.connect().call<rpc::RedeemCode>(request).account.role, api::Role::Administrator);
}

TEST(Accounts, NobodyButTheClubsOwnAccountOpensItsFolderNotEvenRoot) {
  TestClub club;
  club.stop_server();
  // Only root can give a file away, and only the others find one that is not theirs.
  const std::filesystem::path lock = club.folder().path() / "server.lock";
  if (::geteuid() == 0) {
    ASSERT_EQ(::chown(lock.c_str(), 1, 1), 0);
  } else {
    std::filesystem::remove(lock);
    std::filesystem::create_symlink("/", lock);
  }
  EXPECT_THAT(run_command(server_command(club.folder().path(), {"reset-password", "admin"})),
              fails_saying("sudo -u "));
  EXPECT_THAT(run_command(server_command(club.folder().path(), {"backup"})),
              fails_saying("sudo -u "));
}

TEST(Accounts, AnArbiterManagesOnlyNewPlayers) {
  TestClub club;
  Member& arbiter = club.add_member("Arbiter", api::Role::Arbiter);
  Member& player = club.add_member("Player");
  const AccountId newcomer =
      arbiter.call<rpc::CreateAccount>({.name = "Newcomer"}).account.account_id;
  EXPECT_NE(arbiter.call<rpc::ResetPassword>({.account_id = newcomer}).code, "");
  EXPECT_THAT([&] { arbiter.call<rpc::ResetPassword>({.account_id = player.id()}); },
              is_refused(Cause::Forbidden, "administrator"));
  EXPECT_THAT(
      [&] { arbiter.call<rpc::CreateAccount>({.name = "Friend", .role = api::Role::Arbiter}); },
      is_refused(Cause::Forbidden, "administrator"));
  EXPECT_EQ(player.call<rpc::GetAccount>({.account_id = newcomer}).login, "");
}

TEST(Accounts, TheListIsPagedInHungarianOrderAndForgetsTheAnonymous) {
  TestClub club;
  for (const char* name : {"Zsolt", "Csaba", "Ödön'); DROP TABLE accounts; --", "Cukor"})
    club.admin().call<rpc::CreateAccount>({.name = name});
  const auto names = [&](const api::ListAccountsRequest& request) {
    std::vector<std::string> found;
    for (const api::Account& account : club.admin().call<rpc::ListAccounts>(request).accounts)
      found.push_back(account.name);
    return found;
  };
  EXPECT_THAT(names({.page = {.size = 3}}), ElementsAre("Admin", "Cukor", "Csaba"));
  const std::string next =
      club.admin().call<rpc::ListAccounts>({.page = {.size = 3}}).next_page_token;
  EXPECT_THAT(names({.page = {.size = 3, .token = next}}),
              ElementsAre("Ödön'); DROP TABLE accounts; --", "Zsolt"));

  club.admin().call<rpc::AnonymiseAccount>(
      {.account_id = club.admin().call<rpc::GetAccount>({.login = "zsolt"}).account_id});
  EXPECT_THAT(names({.search = "zsolt"}), ElementsAre());
  EXPECT_EQ(club.sql()->value<std::string>("SELECT database_to_xml(true, false, '')").find("Zsolt"),
            std::string::npos);
}

TEST(LoggingOut, ARepeatGetsItsFirstAnswerAlsoAfterARestart) {
  TestClub club;
  Member& member = club.add_member("Anna");
  const auto log_out = [&](const char* id) { member.call<api::rpc::LogOut>({.request_id = id}); };
  log_out("first");
  log_out("first");
  club.restart_server();
  log_out("first");
  EXPECT_THAT([&] { log_out("another"); }, is_refused(Cause::NotLoggedIn, "Log in again"));
  EXPECT_THAT([&] { member.call<api::rpc::GetAccount>(); },
              is_refused(Cause::NotLoggedIn, "Log in again"));
}

}  // namespace sakkok::end_to_end
