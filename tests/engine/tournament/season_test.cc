#include "engine/tournament/season.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/engine/tournament/club.h"

namespace sakkok::tournament {
namespace {

// One table, among five who have entered. It scores 3, 2, 1, 0.
Championship evening(std::array<int, 4> players, std::array<int, 4> places = {1, 2, 3, 4}) {
  Championship club = championship_of(Variant::Quad, Format::Swiss, 5, 1);
  club.rounds = {{.number = 1, .tables = {result(players, places)}}};
  return club;
}

std::string season_text(const std::vector<Championship>& played, const SeasonRules& rules) {
  std::string text;
  for (const SeasonStanding& row : season_standings(played, rules))
    text += fmt::format("{}. #{} {}; ", row.rank, raw(row.player), row.points.to_string());
  return text;
}

const std::vector<Points> kRankPoints{Points::whole(10), Points::whole(6), Points::whole(3),
                                      Points::whole(2), Points::whole(1)};

TEST(Season, OnlyTheBestResultsCount) {
  const std::vector played{evening({1, 2, 3, 4}), evening({1, 2, 3, 4}), evening({2, 3, 4, 1}),
                           evening({3, 2, 4, 1})};
  EXPECT_EQ(season_text(played, {}), "1. #2 9; 2. #3 7; 3. #1 6; 4. #4 2; 5. #5 0; ");
  EXPECT_EQ(season_text(played, {.best_events = 2}),
            "1. #1 6; 2. #2 5; 2. #3 5; 4. #4 2; 5. #5 0; ");
  const SeasonStanding second = season_standings(played, {.best_events = 2}).at(1);
  for (const int event : {0, 1, 2, 3}) EXPECT_EQ(second.results.at(event)->dropped, event % 2 == 1);
}

TEST(Season, WhoPlayedTooSeldomComesLastWithoutARank) {
  EXPECT_EQ(season_text({evening({5, 1, 2, 3}), evening({4, 1, 2, 3})}, {.least_events = 2}),
            "1. #1 4; 2. #2 2; 3. #3 0; 0. #4 3; 0. #5 3; ");
}

TEST(Season, EqualsSharePointsByRankAndWhoOnlyEnteredGetsNone) {
  EXPECT_EQ(season_text({evening({1, 2, 3, 4}, {1, 1, 3, 4})}, {.rank_points = kRankPoints}),
            "1. #1 8; 1. #2 8; 3. #3 3; 4. #4 2; ");
}

TEST(Season, PointsByRankFollowTheFinal) {
  Championship club = evening({1, 2, 3, 4});
  club.settings.playoffs = Playoffs::Final;
  club.rounds.push_back(
      {.number = 2, .stage = Stage::Final, .tables = {result({1, 2, 3, 4}, {4, 3, 2, 1})}});
  EXPECT_EQ(season_text({club}, {.rank_points = kRankPoints}),
            "1. #4 10; 2. #3 6; 3. #2 3; 4. #1 2; ");
}

}  // namespace
}  // namespace sakkok::tournament
