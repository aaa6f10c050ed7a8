#include "client/core/directing/byes.h"

#include <gmock/gmock.h>

#include "base/error.h"

namespace sakkok::client {

TEST(Byes, AreShownAndTypedByTheNumbersThatPeopleRead) {
  // Round 2 was annulled.
  const std::vector shown{1, 2, 2, 3, 4};
  EXPECT_EQ(byes_text(shown, {1, 2, 5}), "1, 4");
  EXPECT_EQ(parse_byes(shown, "1, 4", {1, 2, 5}), (std::vector{1, 2, 5}));
  EXPECT_EQ(parse_byes(shown, "3 2", {}), (std::vector{3, 4}));
  EXPECT_THAT([&] { parse_byes(shown, "5", {}); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("no round 5")));
}

TEST(Byes, OneInARoundThatIsNoLongerPlannedDoesNotBlockTheForm) {
  EXPECT_EQ(parse_byes({1, 2}, byes_text({1, 2}, {5}), {5}), std::vector{5});
}

}  // namespace sakkok::client
