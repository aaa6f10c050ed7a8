#pragma once

namespace sakkok::client {

// How a game's view shares its room. All lengths are in device-independent pixels.
struct TableLayout {
  // The players above and below the board have a bar, and those beside it a card.
  static constexpr int kSeatBarHeight = 38;
  static constexpr int kSeatCardWidth = 164;

  int side_width = 0;
  // The side column must do with less height.
  bool is_compact = false;
  // Otherwise they are in the side column.
  bool are_seats_by_board = false;
  bool operator==(const TableLayout&) const = default;
};

// For the room of the board and the side column together.
TableLayout lay_out_table(int width, int height);

}  // namespace sakkok::client
