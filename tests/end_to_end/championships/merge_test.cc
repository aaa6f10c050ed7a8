#include "api/audit.h"
#include "api/games.h"
#include "tests/end_to_end/championships/contest.h"

namespace sakkok::end_to_end {
namespace {

// Szűcs Éva has been entered a second time as Szücs Éva. Both names are invented.
class Merge : public testing::Test {
 protected:
  api::MergeAccountsResponse merge(AccountId kept, AccountId duplicate, bool preview = false) {
    return admin_.call<rpc::MergeAccounts>(
        {.kept_account_id = kept, .duplicate_account_id = duplicate, .preview = preview});
  }
  api::MergeAccountsResponse merge() { return merge(kept_, twin_); }

  AccountId create(const api::CreateAccountRequest& request) {
    return admin_.call<rpc::CreateAccount>(request).account.account_id;
  }

  Contest contest_with(const std::vector<AccountId>& players, int others,
                       const api::ChampionshipSettings& settings = usual_settings(3)) {
    Contest contest(club_, settings, others);
    admin_.call<rpc::AddPlayers>({.championship_id = contest.id, .account_ids = players});
    return contest;
  }

  void change(const Contest& contest, api::UpdateEntryRequest request) {
    request.championship_id = contest.id;
    admin_.call<rpc::UpdateEntry>(request);
  }

  api::Rating rating_of(AccountId member) {
    return admin_.call<rpc::GetProfile>({member}).ratings.at(0);
  }

  TestClub club_;
  Member& admin_ = club_.admin();
  AccountId kept_ = create({.name = "Szűcs Éva", .details = {.birth_year = 1987}});
  AccountId twin_ =
      create({.name = "Szücs Éva", .club = "DSE", .details = {1978, api::Sex::Female, "", 1840}});
};

TEST_F(Merge, GamesRatingsDeductionsAndTheSeasonGoToTheMemberWhoIsKept) {
  api::ChampionshipSettings settings = usual_settings(1);
  settings.season_id = admin_.call<rpc::CreateSeason>({.name = "2027"}).season_id;
  const Contest autumn = contest_with({kept_}, 3, settings);
  const Contest winter = contest_with({twin_}, 3, settings);
  autumn.play_round();
  winter.play_round();
  admin_.call<rpc::DeductPoints>(
      {.championship_id = winter.id, .account_id = twin_, .points = 0.5, .reason = "Late"});
  const double twins_points = winter.row_of(twin_).points.value;
  const std::string published = admin_.call<rpc::GetChainHead>({}).hash;

  const api::MergeAccountsResponse preview = merge(kept_, twin_, true);
  EXPECT_EQ(std::pair(preview.games, preview.championships), std::pair(1, 1));
  EXPECT_THAT(preview.notes,
              testing::ElementsAre(testing::HasSubstr("1987 stays, and 1978 is dropped")));
  EXPECT_EQ(admin_.call<rpc::GetChainHead>({}).hash, published);
  EXPECT_EQ(rating_of(kept_).games, 1);

  EXPECT_EQ(merge(), preview);
  EXPECT_THAT(admin_.call<rpc::ListAccounts>({.search = "szucs"}).accounts,
              testing::ElementsAre(preview.account));
  EXPECT_EQ(preview.account.club, "DSE");
  EXPECT_EQ(preview.account.details, (api::MemberDetails{1987, api::Sex::Female, "", 1840}));
  EXPECT_EQ(winter.row_of(kept_).points.value, twins_points);
  EXPECT_EQ(rating_of(kept_).games, 2);
  EXPECT_EQ(rating_of(twin_), rating_of(kept_));
  EXPECT_EQ(admin_.call<rpc::ListGames>({.player_account_id = kept_}).games.size(), 2);
  const auto season = admin_.call<rpc::GetSeasonStandings>({settings.season_id}).rows;
  EXPECT_EQ(season.size(), 7);
  EXPECT_EQ(std::ranges::count(season, 2, &api::SeasonRow::events), 1);
  EXPECT_EQ(admin_.call<rpc::VerifyAudit>({published}).difference, "");

  winter.enter_result(1, 1, {4, 3, 2, 1}, "Misread");
  club_.restart_server();
  winter.enter_result(1, 1, {3, 4, 2, 1}, "Misread again");
  EXPECT_THAT(seated(winter.get().rounds.at(0)), testing::Contains(kept_));
  EXPECT_EQ(club_.audit_difference(), "");
  EXPECT_THAT([&] { contest_with({twin_}, 0); }, is_refused(Cause::WrongState, "has been merged"));
  EXPECT_THAT([&] { merge(twin_, kept_); }, is_refused(Cause::WrongState, "has been merged"));
}

TEST_F(Merge, IsRefusedWithTheGameNamedIfBothSatInOneRound) {
  const Contest contest = contest_with({kept_, twin_}, 2);
  contest.draw();
  EXPECT_THAT([&] { merge(); }, is_refused(Cause::WrongState, "Discard that draw first"));
  contest.play_round();
  EXPECT_THAT(
      [&] { merge(); },
      is_refused(Cause::WrongState, "both sat in round 1 of Winter Cup, in game 1 at table 1"));
  EXPECT_EQ(contest.get().entries.size(), 4);
}

TEST_F(Merge, TwoEntriesBecomeOneAndASeatPrevailsOverABye) {
  const Contest contest = contest_with({kept_, twin_}, 3);
  change(contest, {.account_id = twin_, .request_byes = {1}});
  change(contest, {.account_id = kept_, .request_byes = {2}});
  contest.play_round();
  contest.play_round();
  const double points = contest.row_of(kept_).points.value + contest.row_of(twin_).points.value;

  EXPECT_THAT(merge().notes,
              testing::IsSupersetOf({testing::HasSubstr("The two entries become one"),
                                     testing::HasSubstr("in that round: 2")}));
  EXPECT_EQ(contest.row_of(kept_).points.value, points);
  EXPECT_THAT(seated(contest.play_round()), testing::Contains(kept_));
  EXPECT_EQ(contest.standings().rows.size(), 4);
  EXPECT_EQ(club_.audit_difference(), "");
}

TEST_F(Merge, PlayersWhoWereDrawnWithDifferentPartnersStayApart) {
  api::ChampionshipSettings settings = usual_settings(3, Variant::Dual);
  settings.format = api::Format::PairsSwiss;
  const Contest contest = contest_with({kept_, twin_}, 4, settings);
  const std::vector<AccountId> field{
      kept_, contest.players[0], twin_, contest.players[1], contest.players[2], contest.players[3]};
  for (std::size_t at = 0; at < field.size(); ++at)
    change(contest, {.account_id = field[at], .pair = std::to_string(at / 2)});
  EXPECT_THAT(merge(kept_, twin_, true).notes,
              testing::Contains("Entrant 2 is left without a partner in Winter Cup."));

  for (const AccountId player : {field[2], field[3]})
    change(contest, {.account_id = player, .request_byes = {1}});
  contest.play_round();
  EXPECT_THAT([&] { merge(); }, is_refused(Cause::WrongState, "different pairs of Winter Cup"));
}

TEST_F(Merge, AWaitingTableSeatsTheKeptMemberButARunningGameMustEndFirst) {
  Member& eva = club_.add_member("Éva");
  const Contest waiting = contest_with(
      {twin_}, 3,
      {.name = "Waiting", .game = {.waiting_ms = std::chrono::minutes(10)}, .rounds = 1});
  const GameId game = waiting.start().tables.at(0).game_id;
  merge(eva.id(), twin_);
  EXPECT_EQ(eva.call<rpc::ListGames>({.mine = true}).games.at(0).summary.game_id, game);
  eva.call<rpc::SendChat>(
      {.game_id = game, .channel = api::ChatChannel::Table, .text = "Here I am"});

  contest_with({kept_}, 3).start();
  EXPECT_THAT([&] { merge(eva.id(), kept_); },
              is_refused(Cause::WrongState, "is playing game 2 now"));
  EXPECT_EQ(club_.audit_difference(), "");
}

TEST_F(Merge, AnArbitersOfficeGoesAlongAndHisOldLoginEnds) {
  Member& chief = club_.add_member("Chief", api::Role::Arbiter);
  const ChampionshipId cup =
      chief.call<rpc::CreateChampionship>({.settings = usual_settings(1)}).championship_id;
  const auto by_the_chief = [&](AccountId kept, AccountId duplicate) {
    chief.call<rpc::MergeAccounts>({.kept_account_id = kept, .duplicate_account_id = duplicate});
  };
  Member& eva = club_.add_member("Éva");
  EXPECT_THAT([&] { by_the_chief(kept_, eva.id()); },
              is_refused(Cause::Forbidden, "Only an administrator"));
  EXPECT_THAT([&] { merge(kept_, kept_); }, is_refused(Cause::BadInput, "with himself"));
  EXPECT_THAT([&] { merge(kept_, admin_.id()); }, is_refused(Cause::WrongState, "logged in with"));
  by_the_chief(kept_, twin_);

  EXPECT_THAT(merge(eva.id(), chief.id()).notes, testing::ElementsAre("Éva becomes an arbiter."));
  EXPECT_THAT([&] { chief.call<rpc::GetAccount>(); }, is_refused(Cause::NotLoggedIn, ""));
  eva.call<rpc::Announce>({.championship_id = cup, .text = "Welcome"});
  const std::vector<api::Arbiter> arbiters = eva.call<rpc::GetChampionship>({cup}).arbiters;
  ASSERT_EQ(arbiters.size(), 1);
  EXPECT_TRUE(arbiters[0].chief);
}

TEST_F(Merge, AResultThatHerOtherAccountCorrectedIsMarkedAsAPlayersCorrection) {
  const Contest contest = contest_with({twin_}, 3);
  contest.play_round();
  EXPECT_FALSE(
      contest.enter_result(1, 1, {4, 3, 2, 1}, "Misread").tables.at(0).corrected_by_player);
  merge(admin_.id(), twin_);
  EXPECT_TRUE(contest.get().rounds.at(0).tables.at(0).corrected_by_player);
  EXPECT_EQ(club_.audit_difference(), "");
}

TEST_F(Merge, AnonymityReachesEveryAccountThatWasMergedIn) {
  contest_with({twin_}, 3).play_round();
  merge();
  const AccountId last = create({.name = "Szűcs Éva Anna"});
  merge(last, kept_);
  admin_.call<rpc::AnonymiseAccount>({.account_id = last});
  EXPECT_EQ(club_.sql()->value<int>(
                "SELECT count(*) FROM accounts WHERE accounts::text ~* 'Éva|szucs|DSE|1987|1978'"),
            0);
  EXPECT_EQ(club_.audit_difference(), "");
}

TEST_F(Merge, TheAuditNamesOneThatTheChainDoesNotHave) {
  merge();
  club_.sql()->run("UPDATE accounts SET merged_into = $1 WHERE id = $2", admin_.id(), twin_);
  EXPECT_EQ(club_.audit_difference(),
            "Whom account 3 was merged into is not what the chain records.");
}

}  // namespace
}  // namespace sakkok::end_to_end
