#include "client/core/session/copies.h"

#include "base/crypto/crypto.h"
#include "tests/end_to_end/club/served_folder.h"
#include "tests/end_to_end/harness/shell_user.h"

namespace sakkok::end_to_end {
namespace {

namespace rpc = api::rpc;

class Copies : public testing::Test {
 protected:
  TemporaryFolder stick_;
  const std::filesystem::path file_ = stick_.path() / "győri kör.sakkcopy";
};

TEST_F(Copies, MembersDetailsAndMergesComeBack) {
  TestClub club;
  const auto create = [&](const api::CreateAccountRequest& request) {
    return club.admin().call<rpc::CreateAccount>(request).account.account_id;
  };
  // The duplicate's row comes first, and refers to a later one.
  const AccountId twin =
      create({.name = "Szücs Éva", .details = {1987, api::Sex::Female, "eva@example.org", 1840.5}});
  const AccountId kept = create({.name = "Szűcs Éva"});
  const api::Account merged =
      club.admin()
          .call<rpc::MergeAccounts>({.kept_account_id = kept, .duplicate_account_id = twin})
          .account;
  client::save_copy(club.admin(), file_);

  const ClubFolder folder;
  const ServedFolder fresh(folder);
  client::Connection visitor(fresh.invitation(), {.patience = std::chrono::minutes(1)});
  const client::SentCopy sent =
      client::send_copy(visitor, file_, read_file(folder.path() / "setup-code.txt"));
  client::Connection admin(client::restore_copy(fresh.invitation(), sent),
                           {.patience = std::chrono::minutes(1)});
  admin.set_token(admin.call<rpc::LogIn>({.login = "admin", .password = kPassword}).token);
  EXPECT_EQ(admin.call<rpc::GetAccount>({kept}), merged);
  EXPECT_EQ(admin.call<rpc::GetAccount>({twin}).kept_account_id, kept);
}

TEST_F(Copies, OneThatIsLargerThanAMessageMovesTheClubToANewServerWithTheSetUpCode) {
  TestClub club;
  club.add_member("Kőrösi Űrsula");
  constexpr int kBallast = 140'000;
  club.sql()->run(R"(INSERT INTO answers
                     SELECT encode(sha256(n::text::bytea), 'hex'), '', '', now() + '100 years'
                     FROM generate_series(1, $1) AS n)",
                  kBallast);
  const api::Account leaver = club.admin().call<rpc::CreateAccount>({.name = "Volt Tag"}).account;
  club.admin().call<rpc::AnonymiseAccount>({.account_id = leaver.account_id});
  const SeenClub original = look_at(club.invitation());
  EXPECT_GT(client::save_copy(club.admin(), file_).bytes, 4 << 20);
  EXPECT_THAT(names_in(stick_.path()), testing::ElementsAre(file_.filename()));
  EXPECT_THAT(names_in(club.folder().path() / "outgoing"), testing::IsEmpty());

  const ClubFolder folder;
  const ServedFolder fresh(folder);
  client::Connection visitor(fresh.invitation(), {.patience = std::chrono::minutes(1)});
  EXPECT_THAT([&] { client::send_copy(visitor, file_, "AAAA-AAAA-AAAA"); },
              is_refused(Cause::NotLoggedIn, "not the code"));
  const std::string code = read_file(folder.path() / "setup-code.txt");
  const client::SentCopy sent = client::send_copy(visitor, file_, code);
  EXPECT_EQ(sent.summary,
            (api::CopySummary{"Test Club", club.wall_time(), 2, original.fingerprint}));

  const Invitation restored = client::restore_copy(fresh.invitation(), sent);
  EXPECT_EQ(restored.addresses, fresh.invitation().addresses);
  EXPECT_EQ(look_at(restored), original);
  EXPECT_GT(db::Connection(folder.cluster().url()).value<int>("SELECT count(*) FROM answers"),
            kBallast);
  client::Connection latecomer(restored);
  EXPECT_THAT([&] { client::send_copy(latecomer, file_, code); },
              is_refused(Cause::WrongState, "already has its administrator"));
}

TEST_F(Copies, SakkctlSavesOneThatTheServerRestoresAndOnlyForAnAdministrator) {
  TestClub club;
  club.add_member("Arbiter", api::Role::Arbiter);
  write_file(file_, "an earlier copy");
  const std::string save = "backup save '" + file_.string() + "'";
  EXPECT_THAT(ShellUser(club, "arbiter").refusal(save), mentions("administrator"));
  EXPECT_EQ(read_file(file_), "an earlier copy");

  const ShellUser admin(club, "admin");
  EXPECT_THAT(admin.refusal("backup save " + stick_.path().string()), mentions("not a file"));
  EXPECT_THAT(admin.refusal("backup save " + admin.file("no/such")), mentions("cannot be written"));
  EXPECT_FALSE(club.admin().call<rpc::GetStatus>().last_copy_time);
  EXPECT_THAT(admin(save), mentions("private"));
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(file_).permissions(), perms::owner_read | perms::owner_write);

  const ClubFolder empty(ClubFolder::Cluster::None);
  ASSERT_EQ(run_command(server_command(empty.path(), {"restore", file_})).errors, "");
  EXPECT_EQ(ServedFolder(empty).look(), look_at(club.invitation()));
}

TEST_F(Copies, OneIsDueAfterTheFirstDayAndThenEveryTwoWeeks) {
  TestClub club;
  const auto is_due_after = [&](Millis time) {
    club.advance(time);
    return club.admin().call<rpc::GetStatus>().copy_is_due;
  };
  EXPECT_FALSE(is_due_after(std::chrono::hours(23)));
  EXPECT_TRUE(is_due_after(std::chrono::hours(2)));
  client::save_copy(club.admin(), file_);
  EXPECT_EQ(club.admin().call<rpc::GetStatus>().last_copy_time, club.wall_time());
  club.restart_server();
  EXPECT_FALSE(is_due_after(std::chrono::days(14)));
  EXPECT_TRUE(is_due_after(std::chrono::hours(1)));
}

TEST_F(Copies, ATicketIsGoodForItsOwnCopyOnlyAndWhileItsHolderMayRestore) {
  TestClub club;
  Member& second = club.add_member("Second", api::Role::Administrator);
  EXPECT_THAT([&] { second.call<rpc::ReadCopy>({"../key.pem"}); },
              is_refused(Cause::NotFound, "no longer has"));
  EXPECT_THAT([&] { second.call<rpc::BeginRestore>({INT64_MAX}); },
              is_refused(Cause::TooMuch, "too little room"));
  const std::string ticket = second.call<rpc::BeginRestore>({4}).ticket;
  EXPECT_THAT(
      [&] {
        second.call<rpc::SendCopy>({random_hex(32), 0, "junk"});
      },
      is_refused(Cause::Forbidden, "no longer expects"));
  EXPECT_THAT(
      [&] {
        second.call<rpc::SendCopy>({ticket, 1, "junk"});
      },
      is_refused(Cause::BadInput, "no byte"));
  second.call<rpc::SendCopy>({ticket, 0, "junk"});
  EXPECT_THAT([&] { second.call<rpc::InspectCopy>({ticket}); },
              is_refused(Cause::BadInput, "not a copy"));
  EXPECT_THAT([&] { second.call<rpc::RestoreCopy>({ticket}); },
              is_refused(Cause::WrongState, "inspected first"));

  client::save_copy(second, file_);
  const client::SentCopy sent = client::send_copy(second, file_, std::nullopt);
  club.admin().call<rpc::UpdateAccount>({.account_id = second.id(), .role = api::Role::Player});
  EXPECT_THAT([&] { client::restore_copy(club.invitation(), sent); },
              is_refused(Cause::Forbidden, "administrator"));
}

TEST_F(Copies, ARestoreThatFailsLateSaysWhyAndTheServerGoesOnAsItWas) {
  TestClub club({.real_time = true, .external_database = true});
  club.sql()->script("SET session_replication_role = replica; UPDATE sessions SET account_id = 99");
  client::save_copy(club.admin(), file_);
  club.sql()->script("UPDATE sessions SET account_id = 1");
  club.add_member("Later");
  const SeenClub before = look_at(club.invitation());
  const client::SentCopy sent = client::send_copy(club.admin(), file_, std::nullopt);
  EXPECT_THAT([&] { client::restore_copy(club.invitation(), sent); },
              is_refused(Cause::WrongState, "foreign key"));
  EXPECT_EQ(look_at(club.invitation()), before);
}

}  // namespace
}  // namespace sakkok::end_to_end
