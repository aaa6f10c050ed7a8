#include "engine/tournament/prizes.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace sakkok::tournament {
namespace {

using testing::ElementsAre;

// "RANKING FIRST-LAST: WINNERS get SHARE"
std::vector<std::string> awarded(const std::vector<Contenders>& rankings,
                                 const std::vector<Prize>& prizes, bool one_each) {
  std::vector<std::string> lines;
  for (const Award& award : award_prizes(rankings, prizes, one_each)) {
    lines.push_back(fmt::format("{} {}-{}: {} get {}", award.ranking, award.first_place,
                                award.last_place, fmt::join(award.winners, ","), award.share));
  }
  return lines;
}

const Contenders kField{{1, 1}, {2, 2}, {3, 3}, {4, 4}};
const Contenders kJuniors{{2, 2}, {4, 4}};

TEST(Prizes, EqualsShareThePrizesOfThePlacesThatTheyFill) {
  EXPECT_THAT(
      awarded({{{1, 1}, {2, 2}, {3, 2}, {4, 2}}}, {{0, 1, 900}, {0, 2, 600}, {0, 3, 300}}, false),
      ElementsAre("0 1-1: 1 get 900", "0 2-4: 2,3,4 get 300"));
}

TEST(Prizes, APlayerMayWinInSeveralRankings) {
  EXPECT_THAT(awarded({kField, kJuniors}, {{0, 1, 900}, {0, 2, 600}, {1, 1, 100}}, false),
              ElementsAre("0 1-1: 1 get 900", "0 2-2: 2 get 600", "1 1-1: 2 get 100"));
}

TEST(Prizes, WithOneEachHeKeepsTheMoreValuableAndTheOtherPassesDown) {
  EXPECT_THAT(awarded({kField, kJuniors}, {{0, 1, 900}, {0, 2, 600}, {1, 1, 100}}, true),
              ElementsAre("0 1-1: 1 get 900", "0 2-2: 2 get 600", "1 1-1: 4 get 100"));
  EXPECT_THAT(awarded({kField, kJuniors}, {{0, 1, 900}, {0, 2, 600}, {1, 1, 700}}, true),
              ElementsAre("0 1-1: 1 get 900", "0 2-2: 3 get 600", "1 1-1: 2 get 700"));
}

TEST(Prizes, ACupIsWorthMoreThanAllThatIsListedAfterIt) {
  EXPECT_THAT(awarded({kJuniors, kJuniors}, {{0, 1, 0}, {1, 1, 700}}, true),
              ElementsAre("0 1-1: 2 get 0", "1 1-1: 4 get 700"));
  EXPECT_THAT(awarded({kJuniors, kJuniors}, {{1, 1, 700}, {0, 1, 0}}, true),
              ElementsAre("0 1-1: 4 get 0", "1 1-1: 2 get 700"));
}

TEST(Prizes, APrizeBeyondTheRankingHasNoWinner) {
  EXPECT_THAT(awarded({kJuniors}, {{0, 3, 50}, {0, 2, 80}}, true),
              ElementsAre("0 2-2: 4 get 80", "0 3-3:  get 50"));
}

}  // namespace
}  // namespace sakkok::tournament
