#include <gmock/gmock.h>

#include <algorithm>

#include "base/unicode/cell_order.h"
#include "base/unicode/text.h"

namespace sakkok {
namespace {

std::vector<std::string_view> in_order(const std::vector<std::string_view>& cells, bool ascending) {
  std::vector<std::string_view> sorted;
  for (const std::size_t at : sorted_cells(cells, ascending)) sorted.push_back(cells[at]);
  return sorted;
}

TEST(NameOrder, ATitleCountsOnlyBetweenNamesakes) {
  std::vector<std::string> names{
      "Prof. Dr. Zala Ede", "dr. Kovács Éva", "Dravecz Pál", "Kovács Éva",
      "ifj. Balogh Pál",    "Dr Cukor Ida",   "Id Omar",     "dr."};
  std::ranges::sort(names, NameOrder());
  EXPECT_THAT(
      names, testing::ElementsAre("ifj. Balogh Pál", "Dr Cukor Ida", "dr.", "Dravecz Pál",
                                  "Id Omar", "Kovács Éva", "dr. Kovács Éva", "Prof. Dr. Zala Ede"));
}

TEST(CellOrder, NumbersGoByValueTextsFollowAndEmptyCellsStayLast) {
  const std::vector<std::string_view> cells{"10", "",    "2,75", "bye", "2½",
                                            "-1", "(3)", "½",    "9.5?"};
  EXPECT_THAT(in_order(cells, true),
              testing::ElementsAre("-1", "½", "2½", "2,75", "(3)", "9.5?", "10", "bye", ""));
  EXPECT_THAT(in_order(cells, false),
              testing::ElementsAre("bye", "10", "9.5?", "(3)", "2,75", "2½", "½", "-1", ""));
}

TEST(CellOrder, ClocksSizesAndDatesAreInTheirOwnOrder) {
  EXPECT_THAT(in_order({"1:05:00", "9:59", "10:00"}, true),
              testing::ElementsAre("9:59", "10:00", "1:05:00"));
  EXPECT_THAT(in_order({"2 MB", "640 kB"}, true), testing::ElementsAre("640 kB", "2 MB"));
  EXPECT_THAT(in_order({"2027. 10. 01.", "2027. 02. 11.", "2026. 12. 31."}, true),
              testing::ElementsAre("2026. 12. 31.", "2027. 02. 11.", "2027. 10. 01."));
}

TEST(CellOrder, EqualCellsKeepTheirOrderInBothDirections) {
  EXPECT_THAT(sorted_cells({"1", "2", "1"}, true), testing::ElementsAre(0, 2, 1));
  EXPECT_THAT(sorted_cells({"1", "2", "1"}, false), testing::ElementsAre(1, 0, 2));
}

}  // namespace
}  // namespace sakkok
