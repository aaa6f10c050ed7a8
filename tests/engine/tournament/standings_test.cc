#include "engine/tournament/standings.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "engine/tournament/season.h"
#include "tests/engine/tournament/club.h"

namespace sakkok::tournament {
namespace {

using Texts = std::vector<std::string>;

Standing row_of(const Championship& club, int player) {
  const std::vector<Standing> rows = standings(club);
  return *std::ranges::find(rows, AccountId{player}, &Standing::entrant);
}

// In the order of the entrants.
Texts all_points(const Championship& club) {
  Texts points;
  for (const Entrant& entrant : club.entrants) {
    points.push_back(row_of(club, static_cast<int>(raw(entrant.id))).points.to_string());
  }
  return points;
}

// "6 = 1:#2=4 1:own=2 1:#3=(1)": the value, and each part's round, opponent and value.
std::string opened(const Figure& figure) {
  std::string text = figure.value.to_string() + " =";
  for (const Part& part : figure.parts) {
    text += " " + std::to_string(part.round) + ":";
    if (part.opponent != AccountId{}) text += "#" + std::to_string(raw(part.opponent)) + "=";
    text += part.cut ? "(" + part.value.to_string() + ")" : part.value.to_string();
  }
  return text;
}

// Round 1: 1, 2, 3, 4 finish in order. 5 has the bye, and 6 asked for one.
// Round 2: 5 wins, 2 and 6 share second place, 3 is absent. 1 and 4 have byes.
// Points: #1 3+1.5, #2 2+1.5, #3 1+0, #4 0+1.5, #5 1.5+3, #6 0+1.5.
Championship paper_example() {
  Championship club = championship_of(Variant::Quad, Format::Swiss, 6, 2);
  club.settings.tie_breaks = {TieBreak::Wins, TieBreak::HeadToHead, TieBreak::Buchholz,
                              TieBreak::BuchholzCut, TieBreak::Kings};
  club.rounds = {{.number = 1,
                  .tables = {result({1, 2, 3, 4}, {1, 2, 3, 4}, {2, 1, 0, 0})},
                  .forced_byes = ids({5}),
                  .requested_byes = ids({6})},
                 {.number = 2,
                  .tables = {result({2, 3, 5, 6}, {2, 0, 1, 2}, {0, 0, 1, 0})},
                  .forced_byes = ids({1, 4})}};
  return club;
}

TEST(Points, AreExactAndPrintWithoutSpareZeros) {
  const Points third = Points::whole(1).shared_by(3);
  EXPECT_EQ(third + third + third, Points::whole(1));
  EXPECT_EQ(third.to_string(), "0.333");
  EXPECT_EQ((-third - third).to_string(), "-0.667");
  EXPECT_EQ(Points::whole(100).to_string(), "100");
  EXPECT_EQ(Points().to_string(), "0");
  EXPECT_EQ(Points::from_double(0.1) + Points::from_double(0.2), Points::from_double(0.3));
}

TEST(Standings, TieBreaksWithByesAndForfeitsMatchACalculationOnPaper) {
  const Championship club = paper_example();
  EXPECT_EQ(all_points(club), (Texts{"4.5", "3.5", "1", "1.5", "4.5", "1.5"}));
  const auto figures = [&](int player) {
    Texts texts;
    for (const Figure& figure : row_of(club, player).figures) texts.push_back(opened(figure));
    return texts;
  };
  EXPECT_EQ(figures(1),
            (Texts{"1 = 1:1", "0 =", "19.5 = 1:#2=3.5 1:#3=1 1:#4=1.5 2:4.5 2:4.5 2:4.5",
                   "18.5 = 1:#2=3.5 1:#3=(1) 1:#4=1.5 2:4.5 2:4.5 2:4.5", "2 = 1:2"}));
  EXPECT_EQ(figures(5), (Texts{"1 = 2:1", "0 =", "23 = 1:4.5 1:4.5 1:4.5 2:#2=3.5 2:#6=1.5 2:4.5",
                               "21.5 = 1:4.5 1:4.5 1:4.5 2:#2=3.5 2:#6=(1.5) 2:4.5", "1 = 2:1"}));
  EXPECT_EQ(figures(3).at(2), "12.5 = 1:#1=4.5 1:#2=3.5 1:#4=1.5 2:1 2:1 2:1");
  // #6 has a Buchholz of 14 and #4 of 13.5.
  std::vector<AccountId> order;
  for (const Standing& row : standings(club)) order.push_back(row.entrant);
  EXPECT_EQ(order, ids({5, 1, 2, 6, 4, 3}));
  EXPECT_EQ(row_of(club, 5).rank_by_round, (std::vector{3, 1}));
}

TEST(Standings, TheArbiterChoosesTheOrderOfTieBreaks) {
  Championship club = paper_example();
  club.settings.tie_breaks = {TieBreak::Kings, TieBreak::Buchholz};
  EXPECT_EQ(standings(club).front().entrant, AccountId{1});
  club.settings.tie_breaks = {};
  std::vector<int> ranks;
  for (const Standing& row : standings(club)) ranks.push_back(row.rank);
  EXPECT_EQ(ranks, (std::vector{1, 1, 3, 4, 4, 6}));
}

TEST(Standings, HeadToHeadCountsOnlyThoseInTheTie) {
  Championship club = championship_of(Variant::Quad, Format::Swiss, 7, 2);
  club.settings.tie_breaks = {TieBreak::HeadToHead};
  club.rounds = {{.number = 1, .tables = {result({1, 2, 3, 4}, {3, 2, 1, 4})}},
                 {.number = 2, .tables = {result({1, 5, 6, 7}, {3, 1, 1, 4})}}};
  EXPECT_EQ(opened(row_of(club, 2).figures.at(0)), "1 = 1:#1=1");
  EXPECT_EQ(opened(row_of(club, 1).figures.at(0)), "-1 = 1:#2=-1");
  EXPECT_EQ(row_of(club, 2).rank + 1, row_of(club, 1).rank);
}

TEST(Standings, TheLotSeparatesAllAndFollowsTheSeed) {
  Championship club = championship_of(Variant::Quad, Format::Swiss, 12, 1);
  club.settings.tie_breaks = {TieBreak::Lot};
  const auto order = [&] {
    std::vector<AccountId> entrants;
    for (const Standing& row : standings(club)) entrants.push_back(row.entrant);
    return entrants;
  };
  const std::vector<AccountId> drawn = order();
  EXPECT_EQ(standings(club).back().rank, 12);
  std::ranges::reverse(club.entrants);
  EXPECT_EQ(order(), drawn);
  ++club.settings.seed;
  EXPECT_NE(order(), drawn);
}

TEST(Standings, TiedPlacesShareThePointsThatWereSet) {
  Championship club = championship_of(Variant::Star, Format::Rotation, 6, 1);
  club.settings.scoring = {.places = {Points::whole(7), Points::whole(2), Points::whole(1)},
                           .forced_bye = Points::whole(4),
                           .requested_bye = Points::from_thousandths(500)};
  club.rounds = {{.tables = {result({1, 2, 3, 4}, {1, 1, 4, 1})},
                  .forced_byes = ids({5}),
                  .requested_byes = ids({6})}};
  EXPECT_EQ(all_points(club), (Texts{"3.333", "3.333", "0", "3.333", "4", "0.5"}));
  EXPECT_EQ(row_of(club, 1).figures.at(0).value, Points());
}

TEST(Standings, OnlyRoundsBeforeALateEntrantsFirstScoreTheStatedPoints) {
  Championship club = championship_of(Variant::Quad, Format::Swiss, 6, 2);
  club.settings.scoring.late_entry = Points::whole(1);
  club.entrants[5].withdrawn = true;
  club.rounds = {{.number = 1, .tables = {result({1, 2, 3, 4}, {1, 2, 3, 4})}},
                 {.number = 2, .tables = {result({1, 2, 3, 5}, {1, 2, 3, 4})}}};
  EXPECT_EQ(all_points(club), (Texts{"6", "4", "2", "0", "1", "0"}));
  EXPECT_EQ(row_of(club, 5).rounds.at(0).kind, RoundScore::Kind::Missed);
}

TEST(Standings, ADeductionDoesNotHarmTheOpponents) {
  Championship club = paper_example();
  const Points buchholz = row_of(club, 2).figures.at(2).value;
  club.deductions = {{AccountId{5}, Points::whole(2)}};
  EXPECT_EQ(row_of(club, 5).points.to_string(), "2.5");
  EXPECT_EQ(row_of(club, 5).rank, 3);
  EXPECT_EQ(row_of(club, 2).figures.at(2).value, buchholz);
}

TEST(Standings, ARunningGameScoresNothingAndAComputerKeepsItsPlace) {
  Championship club = championship_of(Variant::Quad, Format::Swiss, 7, 1);
  club.rounds = {
      {.tables = {result({1, 0, 2, 3}, {2, 1, 3, 4}), result({4, 5, 6, 7}, {1, 2, 3, 4})}}};
  club.rounds[0].tables[1].finished = false;
  EXPECT_EQ(all_points(club), (Texts{"2", "1", "0", "0", "0", "0", "0"}));
  EXPECT_EQ(row_of(club, 4).rounds.at(0).kind, RoundScore::Kind::Playing);
}

TEST(Standings, AnAbsentDrawnPartnerGetsNothingFromTheWin) {
  Championship club = championship_of(Variant::Dual, Format::Rotation, 4, 2);
  club.rounds = {{.tables = {result({1, 2, 3, 4}, {0, 3, 1, 3})}},
                 {.tables = {result({1, 3, 2, 4}, {1, 1, 1, 1})}}};
  EXPECT_EQ(all_points(club), (Texts{"1", "1", "3", "1"}));
}

TEST(Standings, InHeadToHeadWhoDidNotTurnUpIsBehindAllWhoPlayed) {
  Championship club = championship_of(Variant::Quad, Format::Swiss, 4, 1);
  club.settings.tie_breaks = {TieBreak::HeadToHead};
  club.settings.scoring.places = {Points::whole(1)};
  club.rounds = {{.number = 1, .tables = {result({1, 2, 3, 4}, {0, 0, 2, 1})}}};
  EXPECT_EQ(row_of(club, 3).figures.at(0).value, Points::whole(2));
  EXPECT_EQ(row_of(club, 3).rank, 2);
  for (const int absent : {1, 2}) {
    EXPECT_EQ(row_of(club, absent).figures.at(0).value, Points::whole(-1));
    EXPECT_EQ(row_of(club, absent).rank, 3);
  }
}

TEST(Standings, TwoIncompleteFixedPairsBothForfeit) {
  Championship club = championship_of(Variant::Dual, Format::PairsSwiss, 4, 1);
  club.rounds = {{.tables = {result({1, 2, 101, 102}, {0, 3, 3, 0}),
                             result({103, 4, 3, 104}, {1, 3, 1, 3}, {1, 0, 1, 0})}}};
  EXPECT_EQ(all_points(club), (Texts{"0", "0", "2", "0"}));
  EXPECT_EQ(row_of(club, 3).rounds.at(0).kings, 2);
}

TEST(Season, AddsUpChampionshipsAndGivesBothOfAPairItsPoints) {
  Championship pairs = championship_of(Variant::Dual, Format::PairsSwiss, 2, 1);
  pairs.entrants[1].partner = AccountId{3};
  pairs.rounds = {{.tables = {result({1, 2, 101, 3}, {3, 1, 3, 1})}}};
  Texts totals;
  for (const SeasonStanding& row : season_standings({paper_example(), pairs})) {
    totals.push_back(std::to_string(row.rank) + ". #" + std::to_string(raw(row.player)) + " " +
                     row.points.to_string());
  }
  totals.resize(4);
  EXPECT_EQ(totals, (Texts{"1. #2 5.5", "2. #1 4.5", "2. #5 4.5", "4. #3 3"}));
}

}  // namespace
}  // namespace sakkok::tournament
