#include "client/core/board/table_layout.h"

#include <algorithm>

namespace sakkok::client {

TableLayout lay_out_table(int width, int height) {
  constexpr int kNarrowestSide = 350;
  constexpr int kWidestSide = 440;
  constexpr int kLeastFullHeight = 660;
  // A board that is smaller by more than this is too high a price.
  constexpr int kLeastPercentKept = 85;

  const int largest_board = std::min(height, width - kNarrowestSide);
  const int cards = 2 * TableLayout::kSeatCardWidth;
  const int framed_board =
      std::min(height - 2 * TableLayout::kSeatBarHeight, width - kNarrowestSide - cards);
  const bool is_framed = 100 * framed_board >= kLeastPercentKept * largest_board;
  const int taken = is_framed ? framed_board + cards : largest_board;
  return {.side_width = std::clamp(width - taken, kNarrowestSide, kWidestSide),
          .is_compact = height < kLeastFullHeight,
          .are_seats_by_board = is_framed};
}

}  // namespace sakkok::client
