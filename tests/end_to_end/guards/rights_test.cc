#include <future>
#include <set>
#include <sstream>

#include "api/audit.h"
#include "api/club.h"
#include "api/disputes.h"
#include "api/fair_play.h"
#include "api/lobby.h"
#include "api/mail.h"
#include "api/papers.h"
#include "api/pc.h"
#include "api/players.h"
#include "api/results.h"
#include "api/rounds.h"
#include "api/web.h"
#include "proto/catalogue.h"
#include "tests/end_to_end/harness/checks.h"
#include "tests/end_to_end/harness/test_club.h"
#include "tests/paths/paths.h"

namespace sakkok::end_to_end {
namespace {

namespace rpc = api::rpc;

// Who gets past the guard, with a dash for each who does not: Nobody (no token), a Stranger, a
// Player at the table, an Other championship's arbiter, the Arbiter, the Chief, the aDministrator.
constexpr std::string_view kEveryone = "NSPOACD";
constexpr std::string_view kMembers = "-SPOACD";
constexpr std::string_view kAnyArbiter = "---OACD";
constexpr std::string_view kDirectors = "----ACD";
constexpr std::string_view kItsArbiters = "----AC-";
constexpr std::string_view kAdministrator = "------D";
constexpr std::string_view kThePlayer = "--P----";
constexpr std::string_view kTicketHolder = "-------";

std::set<std::string> declared_methods() {
  std::set<std::string> paths;
  for (const std::filesystem::path& file :
       std::filesystem::directory_iterator(source_file("proto/sakkok/v1"))) {
    std::istringstream lines(read_file(file));
    std::string service;
    for (std::string line; std::getline(lines, line);) {
      std::string keyword;
      std::string name;
      std::istringstream(line) >> keyword >> name;
      if (keyword == "service") service = name;
      if (keyword == "rpc")
        paths.insert(fmt::format("/sakkok.v1.{}/{}", service, name.substr(0, name.find('('))));
    }
  }
  return paths;
}

// A running game with an open dispute, and one caller of each kind.
class Guards : public testing::Test {
 protected:
  Guards() {
    const std::vector<Member*> players = club_.add_players(4);
    Member& chief = club_.add_member("Chief", api::Role::Arbiter);
    Member& arbiter = club_.add_member("Arbiter", api::Role::Arbiter);
    Member& other = club_.add_member("Other", api::Role::Arbiter);
    other.call<rpc::CreateChampionship>({.settings = settings_});
    cup_ = chief.call<rpc::CreateChampionship>({.settings = settings_}).championship_id;
    chief.call<rpc::AppointArbiter>({.championship_id = cup_, .account_id = arbiter.id()});
    for (const Member* player : players)
      chief.call<rpc::AddPlayers>({.championship_id = cup_, .account_ids = {player->id()}});
    game_ = chief.call<rpc::StartRound>({.championship_id = cup_, .round = 1}).tables.at(0).game_id;
    dispute_ = players[0]->call<rpc::OpenDispute>({.game_id = game_, .reason = "Noise"}).dispute_id;
    bystander_ = players[1]->id();
    arbiter_ = arbiter.id();
    callers_ = {&nobody_,      &club_.add_member("Stranger"), players[0], &other, &arbiter, &chief,
                &club_.admin()};
  }

  // Being refused for any other cause counts as getting past the guard. Most requests are flawed
  // on purpose, so that they leave the club as it is for the next caller.
  template <typename Rpc>
  void expect(std::string_view admitted, const typename Rpc::Request& request = {}) {
    covered_.insert(Rpc::kPath);
    std::string seen(kEveryone);
    std::string refusals;
    for (std::size_t index = 0; index < callers_.size(); ++index) {
      try {
        attempt<Rpc>(*callers_[index], request);
      } catch (const Error& refusal) {
        refusals += fmt::format("\n{}: {}", kEveryone[index], refusal.what());
        if (refusal.cause() == Cause::NotLoggedIn || refusal.cause() == Cause::Forbidden)
          seen[index] = '-';
        if (refusal.cause() == Cause::Internal || refusal.cause() == Cause::Outdated)
          seen[index] = '!';
      }
    }
    EXPECT_EQ(seen, admitted) << Rpc::kPath << refusals;
  }

  template <typename Rpc>
  static void attempt(client::Connection& caller, const typename Rpc::Request& request) {
    if constexpr (Rpc::kStreams) {
      std::atomic<bool> answered = false;
      std::optional<Error> refusal;
      const auto stream = caller.watch<Rpc>(
          [&] { return request; }, [&](const auto&) { answered = true; },
          [&](const std::optional<Error>& failure) { refusal = failure, answered = true; });
      ASSERT_TRUE(eventually([&] { return answered.load(); }));
      if (refusal) throw Error(*refusal);
    } else {
      caller.call<Rpc>(request);
    }
  }

  void check_accounts_and_club();
  void check_championships();
  void check_games_and_disputes();
  void check_web_and_mail();
  void check_lobby();

  TestClub club_;
  client::Connection nobody_ = club_.connect();
  std::vector<client::Connection*> callers_;
  api::ChampionshipSettings settings_{
      .name = "Cup", .game = {.variant = Variant::Dual}, .rounds = 2};
  ChampionshipId cup_{};
  GameId game_{};
  DisputeId dispute_{};
  AccountId bystander_{};
  AccountId arbiter_{};
  std::set<std::string> covered_;
};

void Guards::check_accounts_and_club() {
  expect<rpc::SetUp>(kEveryone, {.login = "admin", .password = kPassword});
  expect<rpc::LogIn>(kEveryone, {.login = "admin", .password = kPassword});
  expect<rpc::RedeemCode>(kEveryone, {.login = "admin", .password = kPassword});
  expect<rpc::ChangePassword>(kMembers, {.old_password = kPassword});
  expect<rpc::GetAccount>(kMembers);
  expect<rpc::ListAccounts>(kMembers);
  expect<rpc::CreateAccount>(kAnyArbiter);
  expect<rpc::CreateAccount>(kAdministrator, {.role = api::Role::Arbiter});
  expect<rpc::UpdateAccount>(kAdministrator, {.account_id = bystander_});
  // While the bystander still has his password.
  expect<rpc::MergeAccounts>(kAnyArbiter);
  expect<rpc::MergeAccounts>(
      kAdministrator,
      {.kept_account_id = arbiter_, .duplicate_account_id = bystander_, .preview = true});
  expect<rpc::ResetPassword>(kAdministrator, {.account_id = bystander_});
  expect<rpc::AnonymiseAccount>(kAdministrator);
  expect<rpc::FindSimilarAccounts>(kAnyArbiter);
  expect<rpc::UpdateMemberDetails>(kMembers);
  expect<rpc::UpdateMemberDetails>(kAnyArbiter, {.account_id = bystander_});

  expect<rpc::GetClub>(kEveryone);
  expect<rpc::UpdateClub>(kAdministrator);
  expect<rpc::GetStationery>(kMembers);
  expect<rpc::SetLogo>(kAdministrator);
  expect<rpc::SetDiplomaText>(kAnyArbiter);
  expect<rpc::WatchNotices>(kMembers);
  expect<rpc::GetStatus>(kAdministrator);
  expect<rpc::MakeBackup>(kAdministrator);
  expect<rpc::ListBackups>(kAdministrator);
  expect<rpc::PrepareCopy>(kAdministrator);
  expect<rpc::ReadCopy>(kAdministrator);
  expect<rpc::ConfirmCopy>(kAdministrator);
  expect<rpc::BeginRestore>(kAdministrator);
  expect<rpc::BeginFirstRestore>(kEveryone);
  expect<rpc::SendCopy>(kTicketHolder);
  expect<rpc::InspectCopy>(kTicketHolder);
  expect<rpc::RestoreCopy>(kTicketHolder);
  expect<rpc::CheckPc>(kAnyArbiter);
  expect<rpc::GetChainHead>(kMembers);
  expect<rpc::VerifyAudit>(kAnyArbiter);
  expect<rpc::ListActs>(kAdministrator);
  expect<rpc::ListActs>(kDirectors, {.championship_id = cup_});
}

void Guards::check_championships() {
  expect<rpc::CreateChampionship>(kAnyArbiter);
  expect<rpc::UpdateChampionship>(kDirectors, {.championship_id = cup_});
  expect<rpc::GetChampionship>(kMembers, {cup_});
  expect<rpc::ListChampionships>(kMembers);
  expect<rpc::AppointArbiter>("-----CD", {.championship_id = cup_, .account_id = arbiter_});
  expect<rpc::AddPlayers>(kDirectors, {.championship_id = cup_, .account_ids = {bystander_}});
  expect<rpc::RemovePlayers>(kDirectors, {.championship_id = cup_});
  expect<rpc::ImportRoster>(kDirectors, {.championship_id = cup_});
  expect<rpc::UpdateEntry>(kDirectors, {.championship_id = cup_, .account_id = bystander_});
  expect<rpc::ReopenCheckIn>(kDirectors, {.championship_id = cup_});
  expect<rpc::DeductPoints>(kItsArbiters, {.championship_id = cup_, .account_id = bystander_});
  expect<rpc::Announce>(kDirectors, {.championship_id = cup_});

  expect<rpc::DrawRound>(kDirectors, {.championship_id = cup_});
  expect<rpc::SwapSeats>(kDirectors, {.championship_id = cup_});
  expect<rpc::PublishRound>(kDirectors, {.championship_id = cup_});
  expect<rpc::DiscardRound>(kDirectors, {.championship_id = cup_});
  expect<rpc::ScheduleRound>(kDirectors, {.championship_id = cup_});
  expect<rpc::StartRound>(kDirectors, {.championship_id = cup_});
  expect<rpc::EnterResult>(kItsArbiters, {.championship_id = cup_});
  expect<rpc::AnnulRound>(kItsArbiters, {.championship_id = cup_});
  expect<rpc::MoveTable>(kDirectors, {.championship_id = cup_});
  expect<rpc::WaitLonger>(kItsArbiters, {.championship_id = cup_});
  expect<rpc::CheckAction>(kDirectors, {.championship_id = cup_});
  expect<rpc::RemoveChampionship>("-----CD", {.championship_id = cup_, .bring_back = true});

  expect<rpc::GetStandings>(kMembers, {cup_});
  expect<rpc::ListStandings>(kMembers, {cup_});
  expect<rpc::CreateSeason>(kAnyArbiter);
  expect<rpc::UpdateSeason>(kAnyArbiter);
  expect<rpc::RemoveSeason>(kAnyArbiter);
  expect<rpc::GetRankings>(kMembers, {cup_});
  expect<rpc::ListSeasons>(kMembers);
  expect<rpc::GetSeasonStandings>(kMembers);
  expect<rpc::ListRatings>(kMembers);
  expect<rpc::GetProfile>(kMembers);
}

// tests/end_to_end/web/rights_test.cc has the pages' own table.
void Guards::check_web_and_mail() {
  expect<rpc::GetWeb>(kMembers);
  expect<rpc::UpdateWeb>(kAdministrator);
  expect<rpc::MakePersonalLinks>(kDirectors, {.championship_id = cup_});
  expect<rpc::MakePersonalLinks>(kDirectors,
                                 {.championship_id = cup_, .account_ids = {bystander_}});
  expect<rpc::ReadSite>(kMembers);
  expect<rpc::GetMail>(kAdministrator);
  expect<rpc::UpdateMail>(kAdministrator);
  expect<rpc::SendTestMail>(kAdministrator);
  expect<rpc::RetryMail>(kAdministrator);
  expect<rpc::GetMailChoices>(kMembers);
  expect<rpc::GetMailChoices>(kAnyArbiter, {bystander_});
  expect<rpc::SetMailChoices>(kMembers);
  expect<rpc::SetMailChoices>(kAnyArbiter, {.account_id = bystander_});
  expect<rpc::MailSlips>(kAnyArbiter);
}

void Guards::check_games_and_disputes() {
  expect<rpc::GetFairPlay>(kDirectors, {game_});
  expect<rpc::ListGames>(kMembers);
  expect<rpc::GetGame>(kMembers, {game_});
  expect<rpc::WatchGame>(kMembers, {game_});
  expect<rpc::ExportGames>(kMembers, {{game_}});
  expect<rpc::CreateFriendlyGame>(kMembers);
  expect<rpc::PlayMove>(kThePlayer, {.game_id = game_, .move = "e3e4", .move_count = 99});
  expect<rpc::ActAtTable>(kThePlayer, {.game_id = game_, .action = api::TableAction::DeclineDraw});
  expect<rpc::SendChat>(kThePlayer,
                        {.game_id = game_, .channel = api::ChatChannel::Partners, .text = "Psst"});
  const api::GameRuling warning{
      .kind = api::RulingKind::Warn, .reason = "Quiet, please", .army = Army::Red};
  expect<rpc::PreviewRuling>(kItsArbiters, {game_, warning});
  expect<rpc::MakeRuling>(kItsArbiters, {.game_id = game_, .ruling = warning});
  expect<rpc::GetEvidence>(kItsArbiters, {game_});
  expect<rpc::ListChat>(kItsArbiters, {game_});

  expect<rpc::ListDisputes>(kMembers);
  expect<rpc::ListRulings>(kMembers, {cup_});
  expect<rpc::RuleOnRound>(kItsArbiters, {.championship_id = cup_,
                                          .round = 1,
                                          .kind = api::RulingKind::Pause,
                                          .reason = "Tea",
                                          .preview = true});
  expect<rpc::OpenDispute>(kThePlayer, {.game_id = game_, .reason = "Again"});
  expect<rpc::MakeStatement>(kThePlayer, {.dispute_id = dispute_, .text = "It was loud"});
  expect<rpc::GetDispute>("--P-ACD", {dispute_});
  expect<rpc::PreviewDecision>(kItsArbiters, {dispute_, {.reason = "Nothing heard"}});
  expect<rpc::TakeDispute>(kItsArbiters, {.dispute_id = dispute_});
  expect<rpc::DecideDispute>(kItsArbiters,
                             {.dispute_id = dispute_, .decision = {.reason = "Nothing heard"}});
  expect<rpc::WithdrawDispute>(kThePlayer, {.dispute_id = dispute_});
  expect<rpc::AppealDispute>(kThePlayer, {.dispute_id = dispute_, .reason = "It was"});
}

void Guards::check_lobby() {
  client::Connection& player = *callers_.at(kEveryone.find('P'));
  const api::Person host{player.call<rpc::GetAccount>().account_id};
  const std::int64_t table = player.call<rpc::OpenTable>({.players = {host, {}, {}, {}}}).table_id;
  expect<rpc::GetLobby>(kMembers);
  expect<rpc::WatchLobby>(kMembers);
  expect<rpc::OpenTable>(kMembers);
  expect<rpc::OfferRematch>(kThePlayer, {.game_id = game_});
  expect<rpc::TakeSeat>(kMembers, {.table_id = table});
  expect<rpc::SetSeat>(kThePlayer, {.table_id = table, .army = Army::Dark});
  expect<rpc::FillSeats>(kThePlayer, {.table_id = table});
  expect<rpc::LeaveTable>(kMembers, {.table_id = table});
  expect<rpc::SendClubChat>(kMembers);
  // Those after its author find it gone.
  expect<rpc::RemoveClubChat>("--POACD",
                              {.number = player.call<rpc::SendClubChat>({.text = "Hello"}).number});
  expect<rpc::MarkChatRead>(kThePlayer, {.game_id = game_});
  expect<rpc::GetPlayerRecord>(kMembers);
  expect<rpc::GetGameRewards>(kMembers, {game_});
}

TEST_F(Guards, EveryCallAdmitsExactlyThoseWhoMayMakeIt) {
  check_accounts_and_club();
  check_web_and_mail();
  check_championships();
  check_games_and_disputes();
  check_lobby();
  expect<rpc::LogOut>(kMembers);
  EXPECT_THAT(covered_, testing::ContainerEq(declared_methods()));
}

TEST(Catalogue, NamesEveryService) {
  std::set<std::string> services;
  for (const std::string& path : declared_methods())
    services.insert(path.substr(1, path.rfind('/') - 1));
  EXPECT_THAT(api::service_names(), testing::ElementsAreArray(services));
}

}  // namespace
}  // namespace sakkok::end_to_end
