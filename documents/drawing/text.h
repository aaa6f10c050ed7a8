#pragma once

#include <string_view>

#include "documents/drawing/page.h"

// Text that is measured before it is drawn. It is wrapped and set smaller, but never cut.
namespace sakkok::drawing {

enum class Align { Left, Centre, Right };

struct Style {
  double size = 10;
  Face face = Face::Plain;
  Ink ink = kBlackInk;
  Align align = Align::Left;
  bool wraps_first = false;  // rather than be a little smaller on one line
};

constexpr double kLineSpacing = 1.2;

// On one line.
double text_width(std::string_view text, const Style& style);
double widest_word(std::string_view text, const Style& style);

struct TextBlock {
  std::vector<std::string> lines;
  Style style;

  double height() const { return static_cast<double>(lines.size()) * style.size * kLineSpacing; }
  // In the middle of the area's height.
  void draw(Page& page, const Area& area) const;
};

TextBlock set_text(std::string_view text, Style style, double width, double most_height);
void write(Page& page, std::string_view text, const Area& area, const Style& style);

}  // namespace sakkok::drawing
