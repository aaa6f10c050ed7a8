#include "client/core/directing/typed_numbers.h"

#include <gmock/gmock.h>

#include "base/error.h"

namespace sakkok::client {

TEST(TypedNumbers, ALimitIsWholeOrBlank) {
  EXPECT_EQ(parse_limit(" ", "Age"), 0);
  EXPECT_EQ(parse_limit(" 14", "Age"), 14);
  EXPECT_THAT([] { parse_limit("U14", "Age"); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("Age: \"U14\"")));
}

TEST(TypedNumbers, AListTakesDecimalCommasToo) {
  for (const char* text : {"10 8 6,5", "10; 8; 6.5", "10, 8, 6.5"})
    EXPECT_THAT(parse_number_list(text, "Points"), testing::ElementsAre(10, 8, 6.5)) << text;
  EXPECT_THROW(parse_number_list("10,8,6", "Points"), Error);
  EXPECT_EQ(number_list_text({10, 6.125}), "10 6.125");
}

TEST(TypedNumbers, AnAmountThatCanBeReadInTwoWaysIsRefused) {
  EXPECT_EQ(parse_amount("10 000", "Amount"), 10'000);
  EXPECT_EQ(parse_amount("12,50", "Amount"), 12.5);
  EXPECT_THROW(parse_amount("10.000", "Amount"), Error);
}

}  // namespace sakkok::client
