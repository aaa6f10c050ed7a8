// Categories, clubs, prizes, and the standings after an earlier round.
#include <fmt/format.h>

#include "client/core/exports/fetch.h"
#include "documents/ranking_tables.h"
#include "tests/end_to_end/championships/contest.h"

namespace sakkok::end_to_end {
namespace {

// Four invented members and one table, in 2027.
class Rankings : public testing::Test {
 protected:
  Rankings() {
    using enum api::Sex;
    enter("Anna", "Tisza SC", {.birth_year = 2013, .sex = Female, .chess_rating = 1500});
    enter("Bence", "Duna SE", {.birth_year = 2012, .sex = Male, .chess_rating = 1900});
    enter("Csilla", "tisza sc", {.birth_year = 1961, .sex = Female});
    enter("Dénes", "Duna SE", {});
  }

  void enter(const std::string& name, const std::string& team, const api::MemberDetails& details) {
    const AccountId id =
        club.admin()
            .call<rpc::CreateAccount>({.name = name, .club = team, .details = details})
            .account.account_id;
    club.admin().call<rpc::AddPlayers>({.championship_id = cup.id, .account_ids = {id}});
  }

  // The places of Anna, Bence, Csilla and Dénes.
  void play(const std::array<int, 4>& places) {
    const api::Round round = cup.start(true);
    std::vector<int> by_seat;
    for (const api::Seat& seat : round.tables.at(0).seats)
      by_seat.push_back(places.at(seat.person.name[0] - 'A'));
    cup.enter_result(round.number, 1, by_seat);
  }

  void offer(const api::PrizeSettings& prizes) {
    api::ChampionshipSettings settings = cup.get().settings;
    settings.prizes = prizes;
    club.admin().call<rpc::UpdateChampionship>({.championship_id = cup.id, .settings = settings});
  }

  api::Rankings rankings() { return club.admin().call<rpc::GetRankings>({cup.id}); }

  static std::vector<std::string> lines_of(const ReportTable& table) {
    std::vector<std::string> lines;
    for (const auto& cells : table.shown_rows())
      lines.push_back(fmt::to_string(fmt::join(cells, "|")));
    return lines;
  }

  TestClub club;
  Contest cup{club, usual_settings(1), 0};
};

TEST_F(Rankings, EachCategoryRanksThoseWhoMeetItsConditions) {
  play({3, 1, 2, 4});
  offer({.categories = {{.name = "U14", .most_age = 14},
                        {.name = "Senior", .least_age = 60},
                        {.name = "Women", .sex = api::Sex::Female},
                        {.name = "U1600", .most_rating = 1600, .with_unrated = true},
                        {.name = "Local", .club = "DUNA SE"}}});
  EXPECT_THAT(lines_of(categories_table(rankings())),
              testing::ElementsAre("U14|1|Anna|Tisza SC|1|3", "Senior|1|Csilla|tisza sc|2|2",
                                   "Women|1|Csilla|tisza sc|2|2", "Women|2|Anna|Tisza SC|1|3",
                                   "U1600|1|Csilla|tisza sc|2|2", "U1600|2|Anna|Tisza SC|1|3",
                                   "U1600|3|Dénes|Duna SE|0|4", "Local|1|Bence|Duna SE|4|1",
                                   "Local|2|Dénes|Duna SE|0|4"));
  EXPECT_THAT(missing_facts_warning(rankings()),
              testing::EndsWith(": Dénes (year of birth, sex)."));

  api::ChampionshipSettings settings = cup.get().settings;
  settings.first_day = "2026-12-30";
  club.admin().call<rpc::UpdateChampionship>({.championship_id = cup.id, .settings = settings});
  EXPECT_EQ(rankings().categories.at(0).rows.size(), 2);
}

TEST_F(Rankings, AMemberGetsTheRankingsButNobodysYearOfBirth) {
  play({1, 2, 3, 4});
  offer({.categories = {{.name = "U14", .most_age = 14}}});
  api::Rankings seen = club.add_member("Onlooker").call<rpc::GetRankings>({cup.id});
  EXPECT_EQ(seen.categories, rankings().categories);
  EXPECT_THAT(seen.missing, testing::IsEmpty());
  seen.standings.chain_head.clear();
  EXPECT_THAT(api::to_json(seen), testing::Not(testing::ContainsRegex("2013|2012|1961|birth")));
}

TEST_F(Rankings, ASharedPlaceSharesItsPrizesAndOneEachPassesTheRestDown) {
  api::PrizeSettings prizes{.categories = {{.name = "Women", .sex = api::Sex::Female}},
                            .prizes = {{"", 1, "Cup", 9000},
                                       {"", 2, "", 6000},
                                       {"women", 1, "Book", 1000},
                                       {"Women", 2, "Pen"},
                                       {.place = 1, .title = "Flag", .for_clubs = true}}};
  offer(prizes);
  EXPECT_THAT(rankings().awards, testing::Each(testing::Field(&api::Award::winner, std::nullopt)));
  play({1, 1, 3, 4});
  EXPECT_THAT(lines_of(prizes_table(rankings())),
              testing::ElementsAre("All players|1–2|Anna|Tisza SC|Cup|7500",
                                   "All players|1–2|Bence|Duna SE|Cup|7500",
                                   "Women|1|Anna|Tisza SC|Book|1000",
                                   "Women|2|Csilla|tisza sc|Pen|", "Clubs|1|Tisza SC||Flag|"));
  prizes.one_prize_each = true;
  offer(prizes);
  EXPECT_THAT(
      lines_of(prizes_table(rankings())),
      testing::IsSupersetOf({"Women|1|Csilla|tisza sc|Book|1000", "Women|2|not awarded||Pen|"}));
  EXPECT_EQ(club.audit_difference(), "");
}

TEST_F(Rankings, ClubsAreRankedByTheirBestPlayers) {
  play({1, 1, 3, 4});
  EXPECT_THAT(lines_of(teams_table(rankings())),
              testing::ElementsAre("1|Tisza SC|4|Anna (3), Csilla (1)",
                                   "2|Duna SE|3|Bence (3), Dénes (0)"));
  offer({.team_size = 1});
  EXPECT_THAT(lines_of(teams_table(rankings())),
              testing::ElementsAre("1|Duna SE|3|Bence (3)", "1|Tisza SC|3|Anna (3)"));
}

TEST_F(Rankings, AFixedPairIsInACategoryIfBothAreAndHalvesItsPrize) {
  api::ChampionshipSettings settings = usual_settings(1, Variant::Dual);
  settings.format = api::Format::PairsSwiss;
  settings.prizes = {
      .categories = {{.name = "Women", .sex = api::Sex::Female}, {.name = "U14", .most_age = 14}},
      .prizes = {{"Women", 1, "", 1000}}};
  const Contest pairs(club, settings, 0);
  for (const api::Entry& entry : cup.get().entries) {
    club.admin().call<rpc::AddPlayers>(
        {.championship_id = pairs.id, .account_ids = {entry.person.account_id}});
    club.admin().call<rpc::UpdateEntry>({.championship_id = pairs.id,
                                         .account_id = entry.person.account_id,
                                         .pair = entry.person.club == "Duna SE" ? "He" : "She"});
  }
  pairs.play_round();
  EXPECT_EQ(pairs.standings().settings, pairs.get().settings);
  const api::Rankings ranked = club.admin().call<rpc::GetRankings>({pairs.id});
  EXPECT_THAT(lines_of(prizes_table(ranked)),
              testing::ElementsAre("Women|1|Anna|Tisza SC||500", "Women|1|Csilla|tisza sc||500"));
  EXPECT_THAT(ranked.categories.at(1).rows, testing::IsEmpty());
}

TEST_F(Rankings, WhatCannotBeAwardedIsRefusedWithItsCause) {
  const auto refuses = [&](const api::PrizeSettings& prizes, Cause cause,
                           const std::string& words) {
    EXPECT_THAT([&] { offer(prizes); }, is_refused(cause, words));
  };
  const api::Category juniors{.name = "U14", .most_age = 14};
  refuses({.categories = {{.name = " ", .most_age = 14}}}, Cause::BadInput, "needs a name");
  refuses({.categories = {{.name = "All"}}}, Cause::BadInput, "All needs a condition");
  refuses({.categories = {{"U14", 15, 14}}}, Cause::BadInput, "Age: the lower limit");
  refuses({.categories = {{"U14", 2013}}}, Cause::BadInput, "Age: this must be between 0 and 120");
  refuses({.categories = {juniors, juniors}}, Cause::Duplicate, "U14");
  refuses({.prizes = {{"U14", 1, "Cup"}}}, Cause::NotFound, "no category named U14");
  refuses({.prizes = {{"", 0, "Cup"}}}, Cause::BadInput, "Place");
  refuses({.prizes = {{"", 1}}}, Cause::BadInput, "a name or an amount");
  refuses({.prizes = {{"", 1, "", -5}}}, Cause::BadInput, "Amount");
  refuses({.prizes = {{"", 1, "Cup"}, {"", 1, "Pen"}}}, Cause::Duplicate, "Place 1");
  refuses({.team_size = -1}, Cause::BadInput, "count for a club");
}

TEST(Crosstable, MarksAResultThatAnArbiterCorrectedAtHisOwnTable) {
  TestClub club;
  const Contest cup(club, usual_settings(1), 3);
  club.admin().call<rpc::AddPlayers>(
      {.championship_id = cup.id, .account_ids = {club.admin().id()}});
  cup.play_round();
  EXPECT_FALSE(cup.row_of(cup.players[0]).rounds.at(0).corrected_by_player);
  cup.enter_result(1, 1, {4, 3, 2, 1}, "Misread");
  EXPECT_TRUE(cup.row_of(cup.players[0]).rounds.at(0).corrected_by_player);
}

TEST(EarlierStandings, AreThoseThatWereShownThen) {
  TestClub club;
  Contest cup(club, usual_settings(3), 7);
  const auto deduct = [&](AccountId player) {
    club.admin().call<rpc::DeductPoints>(
        {.championship_id = cup.id, .account_id = player, .points = 1, .reason = "Noise"});
  };
  cup.play_round();
  deduct(cup.players[0]);
  const api::Standings first = cup.standings();
  club.advance(std::chrono::hours(1));
  cup.enter("Latecomer");
  cup.play_round();
  deduct(cup.players[1]);
  club.admin().call<rpc::UpdateEntry>(
      {.championship_id = cup.id, .account_id = cup.players[2], .withdrawn = true});
  const api::Standings second = cup.standings();
  club.advance(std::chrono::hours(1));
  cup.play_round();

  const api::Standings then = club.admin().call<rpc::GetStandings>({cup.id, 1});
  EXPECT_EQ(then.rows, first.rows);
  EXPECT_EQ(then.state, api::ChampionshipState::Running);
  EXPECT_EQ(club.admin().call<rpc::GetStandings>({cup.id, 2}).rows, second.rows);
  EXPECT_EQ(club.admin().call<rpc::GetStandings>({cup.id, 3}).rows, cup.standings().rows);
  for (const int round : {0, 1}) {
    EXPECT_EQ(client::fetch_standings(club.admin(), cup.id, client::Rounds::Always, {}, round)
                  .rows.size(),
              8 - round);
  }
  EXPECT_THAT(
      [&] {
        club.admin().call<rpc::GetRankings>({cup.id, 4});
      },
      is_refused(Cause::WrongState, "Round 4 has not started"));
}

}  // namespace
}  // namespace sakkok::end_to_end
