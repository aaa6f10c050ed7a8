#include "documents/drawing/page.h"

#include <array>

namespace sakkok::drawing {

Area Area::take_top(double amount) {
  y += amount;
  height -= amount;
  return {x, y - amount, width, amount};
}

Area Area::take_bottom(double amount) {
  height -= amount;
  return {x, bottom(), width, amount};
}

Area Area::take_left(double amount) {
  x += amount;
  width -= amount;
  return {x - amount, y, amount, height};
}

Area Area::take_right(double amount) {
  width -= amount;
  return {right(), y, amount, height};
}

Outline Outline::box(const Area& area) {
  return Outline().polygon(std::array<Point, 4>{{{area.x, area.y},
                                                 {area.right(), area.y},
                                                 {area.right(), area.bottom()},
                                                 {area.x, area.bottom()}}});
}

Outline Outline::oval(const Area& area) {
  // With its handles so long, a cubic curve is a quarter of a circle.
  constexpr double kHandle = 0.5523;
  const auto at = [&](double x, double y) {
    return Point{area.centre().x + x * area.width / 2, area.centre().y + y * area.height / 2};
  };
  return Outline()
      .move_to(at(1, 0))
      .curve_to(at(1, kHandle), at(kHandle, 1), at(0, 1))
      .curve_to(at(-kHandle, 1), at(-1, kHandle), at(-1, 0))
      .curve_to(at(-1, -kHandle), at(-kHandle, -1), at(0, -1))
      .curve_to(at(kHandle, -1), at(1, -kHandle), at(1, 0))
      .close();
}

Outline Outline::disc(Point centre, double radius) {
  return oval({centre.x - radius, centre.y - radius, 2 * radius, 2 * radius});
}

Outline& Outline::move_to(Point to) {
  steps_.push_back({Verb::Move, to});
  return *this;
}

Outline& Outline::line_to(Point to) {
  steps_.push_back({Verb::Line, to});
  return *this;
}

Outline& Outline::curve_to(Point first_control, Point second_control, Point to) {
  steps_.push_back({Verb::Curve, to, first_control, second_control});
  return *this;
}

Outline& Outline::close() {
  steps_.push_back({Verb::Close});
  return *this;
}

Outline& Outline::polygon(std::span<const Point> corners) {
  move_to(corners.front());
  for (const Point corner : corners.subspan(1)) line_to(corner);
  return close();
}

void Page::fill(const Area& place, Ink ink) { add(Shape{Outline::box(place), ink}); }

void Page::frame(const Area& place, Ink ink, double line_width) {
  add(Shape{Outline::box(place), {}, ink, line_width});
}

void Page::line(Point from, Point to, Ink ink, double line_width) {
  add(Shape{Outline().move_to(from).line_to(to), {}, ink, line_width});
}

void Page::dashes(Point from, Point to) {
  add(Shape{.outline = Outline().move_to(from).line_to(to), .stroke = kGreyInk, .dashed = true});
}

Page a4_page(Orientation orientation) {
  constexpr double kShort = 595.28;
  constexpr double kLong = 841.89;
  return orientation == Orientation::Portrait ? Page{kShort, kLong} : Page{kLong, kShort};
}

}  // namespace sakkok::drawing
