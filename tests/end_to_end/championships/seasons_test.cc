#include "tests/end_to_end/championships/contest.h"

namespace sakkok::end_to_end {
namespace {

// Three evenings of one table. The first of the four players wins two of them, and is last in one.
class Seasons : public testing::Test {
 protected:
  Seasons() {
    api::ChampionshipSettings settings = usual_settings(1);
    settings.season_id = id;
    for (int evening = 0; evening < 3; ++evening) {
      const Contest cup(club, settings, evening == 0 ? 4 : 0);
      if (evening == 0) {
        players = cup.players;
      } else {
        club.admin().call<rpc::AddPlayers>({.championship_id = cup.id, .account_ids = players});
      }
      std::vector<int> places;
      for (const AccountId player : seated(cup.start(true))) {
        const auto index = static_cast<int>(std::ranges::find(players, player) - players.begin());
        places.push_back(evening == 2 ? 4 - index : 1 + index);
      }
      cup.enter_result(1, 1, places);
      cups.push_back(cup.id);
    }
  }

  void set(const api::SeasonRules& rules) {
    club.admin().call<rpc::UpdateSeason>({.season_id = id, .rules = rules});
  }
  api::SeasonStandings table() { return club.admin().call<rpc::GetSeasonStandings>({id}); }
  std::vector<double> totals() {
    const std::vector<api::SeasonRow> rows = table().rows;
    return db::column_of(rows, [](const api::SeasonRow& row) { return row.points.value; });
  }

  TestClub club;
  SeasonId id = club.admin().call<rpc::CreateSeason>({.name = "2027"}).season_id;
  std::vector<AccountId> players;
  std::vector<ChampionshipId> cups;
};

TEST_F(Seasons, TheRulesChangeTheTableThatEveryMemberSees) {
  EXPECT_THAT(totals(), testing::ElementsAre(8, 5, 4, 4));
  set({.best_events = 1});
  EXPECT_THAT(totals(), testing::ElementsAre(4, 4, 2, 2));
  set({.best_events = 2, .rank_points = {10, 7, 5}});
  EXPECT_THAT(totals(), testing::ElementsAre(20, 14, 12, 10));
  EXPECT_TRUE(table().rows.at(0).points.parts.at(2).dropped);
  EXPECT_EQ(club.add_member("Onlooker").call<rpc::GetSeasonStandings>({id}), table());
  set({.least_events = 4});
  EXPECT_THAT(table().rows, testing::Each(testing::Field(&api::SeasonRow::rank, 0)));

  EXPECT_THAT([&] { set({.best_events = -1}); }, is_refused(Cause::BadInput, "Best results"));
  EXPECT_THAT(
      [&] {
        set({.rank_points = {5, 10}});
      },
      is_refused(Cause::BadInput, "first rank down"));
  EXPECT_EQ(club.audit_difference(), "");
}

TEST_F(Seasons, ARemovedChampionshipLeavesTheSeasonAndTheRatingsUntilItIsBack) {
  const auto rated_games = [&] {
    return club.admin().call<rpc::GetProfile>({players[0]}).ratings.at(0).games;
  };
  const api::SeasonStandings whole = table();
  EXPECT_EQ(rated_games(), 3);
  club.admin().call<rpc::RemoveChampionship>({.championship_id = cups[2]});
  EXPECT_THAT(totals(), testing::ElementsAre(8, 4, 2, 0));
  EXPECT_EQ(rated_games(), 2);
  EXPECT_EQ(club.audit_difference(), "");
  club.admin().call<rpc::RemoveChampionship>({.championship_id = cups[2], .bring_back = true});
  EXPECT_EQ(table(), whole);
  EXPECT_EQ(rated_games(), 3);
}

TEST_F(Seasons, OneIsRenamedRemovedAndBroughtBack) {
  set({.best_events = 2});
  club.admin().call<rpc::UpdateSeason>({.season_id = id, .name = "Winter"});
  const api::SeasonStandings before = table();
  EXPECT_EQ(before.season, (api::Season{id, "Winter", {.best_events = 2}}));
  club.admin().call<rpc::RemoveSeason>({.season_id = id});
  EXPECT_THAT(club.admin().call<rpc::ListSeasons>().seasons, testing::IsEmpty());
  EXPECT_THAT([&] { table(); }, is_refused(Cause::WrongState, "Winter is removed"));
  EXPECT_THAT([&] { club.add_member("Onlooker").call<rpc::ListSeasons>({.removed = true}); },
              is_refused(Cause::Forbidden, "arbiter"));
  EXPECT_EQ(club.audit_difference(), "");

  const SeasonId namesake =
      club.admin()
          .call<rpc::CreateSeason>({.name = "Winter", .rules = {.least_events = 1}})
          .season_id;
  const auto bring_back = [&] {
    club.admin().call<rpc::RemoveSeason>({.season_id = id, .bring_back = true});
  };
  EXPECT_THAT(bring_back, is_refused(Cause::Duplicate, "Winter"));
  club.admin().call<rpc::UpdateSeason>({.season_id = namesake, .name = "Spring"});
  bring_back();
  EXPECT_EQ(table(), before);
  EXPECT_EQ(club.audit_difference(), "");
}

TEST_F(Seasons, TheAuditFindsASeasonThatWasChangedInTheDatabase) {
  const auto finds = [&](const std::string& edit, const std::string& undo) {
    club.sql()->script("UPDATE seasons SET " + edit);
    EXPECT_THAT(club.audit_difference(), testing::HasSubstr("is not what the chain records"))
        << edit;
    club.sql()->script("UPDATE seasons SET " + undo);
    EXPECT_EQ(club.audit_difference(), "");
  };
  finds(R"(rules = '{"best_events": 1}')", "rules = '{}'");
  finds("removed = true", "removed = false");
  set({.best_events = 2});
  finds("name = 'Other'", "name = '2027'");
}

}  // namespace
}  // namespace sakkok::end_to_end
