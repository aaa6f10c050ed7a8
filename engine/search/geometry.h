#pragma once

#include "engine/rules/fast/move_tables.h"

namespace sakkok {

// What the computer player knows of an empty board, beyond what the move generator needs.
struct Geometry {
  static const Geometry& of(Variant game);

  // The cells of each line before each of its places, so that any stretch is two of them, XORed.
  std::array<std::array<CellSet, kLongestLine + 1>, kMaxLines> line_before;
  PerCell<PerCell<std::uint8_t>> distance;  // in a king's steps
  PerCell<CellSet> near;                    // one or two such steps away
  PerCell<CellSet> gun_reach;               // one or two cells along a line
  PerCell<std::uint8_t> remoteness;         // from 0 at the centre to 100 in a far corner
  PerArmy<PerCell<Cell>> seen_by;           // as Board::seen_by()
};

}  // namespace sakkok
