#include "engine/tournament/ratings.h"

#include <gmock/gmock.h>

#include "tests/engine/tournament/club.h"

namespace sakkok::tournament {
namespace {

constexpr double kSixDecimals = 5e-7;

double mu_of(const Ratings& ratings, int player) { return ratings.of(AccountId{player}).mu; }

TEST(Ratings, FourNewcomersGetOpenSkillsValues) {
  Ratings ratings(Variant::Quad);
  ratings.add(result({3, 1, 4, 2}, {3, 1, 4, 2}));
  EXPECT_NEAR(mu_of(ratings, 1), 27.795253, kSixDecimals);
  EXPECT_NEAR(mu_of(ratings, 2), 26.552918, kSixDecimals);
  EXPECT_NEAR(mu_of(ratings, 3), 24.689416, kSixDecimals);
  EXPECT_NEAR(mu_of(ratings, 4), 20.962413, kSixDecimals);
}

TEST(Ratings, TwoAgainstTwoGetOpenSkillsValues) {
  Ratings ratings(Variant::Dual);
  ratings.add(result({1, 2, 3, 4}, {1, 3, 1, 3}));
  for (int player = 1; player <= 4; ++player) {
    EXPECT_NEAR(mu_of(ratings, player), player % 2 == 1 ? 26.964295 : 23.035705, kSixDecimals);
    EXPECT_NEAR(ratings.of(AccountId{player}).sigma, 8.177963, kSixDecimals);
  }
}

TEST(Ratings, ADrawAmongEqualsOnlyMakesThemSurer) {
  Ratings ratings(Variant::Star);
  const std::vector<RatingChange> changes = ratings.add(result({1, 2, 3, 4}, {1, 1, 1, 1}));
  ASSERT_EQ(changes.size(), 4);
  for (const RatingChange& change : changes) {
    EXPECT_NEAR(change.after.mu, 25, 1e-12);
    EXPECT_LT(change.after.sigma, change.before.sigma);
  }
}

TEST(Ratings, ATieGetsTheMeanOfItsPossibleOrders) {
  Ratings ratings(Variant::Quad);
  ratings.add(result({1, 2, 3, 4}, {1, 1, 3, 4}));
  EXPECT_NEAR(mu_of(ratings, 1), 27.174086, 2 * kSixDecimals);
  EXPECT_NEAR(mu_of(ratings, 2), 27.174086, 2 * kSixDecimals);
  EXPECT_NEAR(mu_of(ratings, 3), 24.689416, kSixDecimals);
  EXPECT_NEAR(mu_of(ratings, 4), 20.962413, kSixDecimals);
}

TEST(Ratings, AnUpsetMovesThemMoreThanAnExpectedResult) {
  Ratings expected(Variant::Quad);
  for (int game = 0; game < 5; ++game) expected.add(result({1, 2, 3, 4}, {1, 2, 3, 4}));
  Ratings upset = expected;
  const RatingChange favourite = expected.add(result({1, 2, 3, 4}, {1, 2, 3, 4})).front();
  const RatingChange outsider = upset.add(result({1, 2, 3, 4}, {4, 3, 2, 1})).back();
  EXPECT_GT(outsider.after.mu - outsider.before.mu, favourite.after.mu - favourite.before.mu);
}

TEST(Ratings, TheAbsentAndComputersAreNotRated) {
  Ratings ratings(Variant::Quad);
  EXPECT_EQ(ratings.add(result({1, 0, 3, 4}, {2, 1, 0, 3})).size(), 2);
  EXPECT_GT(mu_of(ratings, 1), 25);
  EXPECT_EQ(ratings.of(AccountId{3}).sigma, Rating().sigma);
  EXPECT_THAT(ratings.add(result({1, 2, 3, 4}, {1, 0, 0, 0})), testing::IsEmpty());
  EXPECT_THAT(Ratings(Variant::Pair).add(result({1, 2, 0, 4}, {1, 3, 1, 3})), testing::IsEmpty());
}

TEST(Ratings, OnePersonWithBothArmiesIsRatedOnceAndAsAPairOfEquals) {
  for (const Table& table :
       {result({1, 2, 1, 4}, {1, 3, 1, 3}), result({3, 2, 1, 4}, {0, 3, 1, 3})}) {
    Ratings ratings(Variant::Dual);
    EXPECT_EQ(ratings.add(table).size(), 3);
    EXPECT_NEAR(mu_of(ratings, 1), 26.964295, kSixDecimals);
  }
}

}  // namespace
}  // namespace sakkok::tournament
