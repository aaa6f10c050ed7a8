#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/core/board/board_control.h"
#include "engine/rules/board.h"

namespace sakkok::client {

// One picture of a board, free of pixels and of rules. The lists are in the order of drawing.
struct Scene {
  struct Tint {
    Cell cell;
    Rgba colour;
  };

  struct Line {
    enum class Style { Trace, Fire, Arrow };
    Style style;
    std::vector<BoardPoint> points;
    Rgba colour;
  };

  struct Figure {
    Piece piece;
    BoardPoint at;
    std::optional<Army> owner;  // of an annexed piece
    bool is_faded = false;
  };

  struct Sign {
    enum class Shape { Dot, Ring, Swap, Crosshair, Cross, Burst, Ball, Warning };
    Shape shape;
    BoardPoint at;
    Rgba colour;
  };

  struct Picker {
    Cell cell;
    Army army;
    std::optional<int> hovered;
  };

  Variant variant = Variant::Quad;
  std::optional<Army> to_move;
  std::vector<Tint> tints;
  std::vector<Line> traces;
  std::vector<Cell> endangered;
  std::vector<Figure> figures;
  std::vector<Line> lines;
  std::vector<Sign> signs;
  std::optional<Figure> in_hand;
  std::optional<Picker> picker;
  std::string notice;
};

// What only the window knows.
struct Gesture {
  std::optional<BoardPoint> pointer;
  std::optional<Mark> drawing;
  // How far the newest move has got, from 0 to 1.
  double progress = 1;
};

// The pieces alone. The position need not be valid.
Scene scene_of(const PositionSetup& setup);
Scene scene_of(const BoardControl& control, const Gesture& gesture = {});

// The point at that share of the way along a line of at least one point.
BoardPoint along(const std::vector<BoardPoint>& line, double share);

}  // namespace sakkok::client
