#include "documents/shown_ratings.h"

#include <gmock/gmock.h>

#include <array>

namespace sakkok {

TEST(ShownRatings, AreOnAChessScaleMarkedWhileProvisionalAndNeverNegative) {
  EXPECT_EQ(rating_caption(25, 10), "1500");
  EXPECT_EQ(rating_caption(21, 9), "1380?");
  EXPECT_EQ(rating_caption(-40, 99), "0");
  EXPECT_EQ(rating_caption(25, 0), "");
  EXPECT_EQ(rating_change_caption(25, 24.69, 1), "1491? (−9)");
  std::vector<api::Rating> list{
      {.mu = 30, .games = 1}, {.mu = 24, .games = 10}, {.mu = 26, .games = 40}};
  sort_by_shown_rating(list);
  EXPECT_THAT((std::array{list[0].mu, list[1].mu, list[2].mu}), testing::ElementsAre(26, 24, 30));
}

}  // namespace sakkok
