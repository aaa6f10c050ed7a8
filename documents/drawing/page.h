#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

// A page as a list of what is drawn on it. The PDF, the printer, the preview and the web page all
// draw this list, so they cannot differ. Lengths are in points, from the top left corner.
namespace sakkok::drawing {

using Ink = std::uint32_t;  // 0xRRGGBB
constexpr Ink kBlackInk = 0x000000;
constexpr Ink kGreyInk = 0x555555;
constexpr Ink kRuleInk = 0xb4b4b4;
constexpr Ink kBandInk = 0xf0f0f0;
constexpr Ink kWhiteInk = 0xffffff;

struct Point {
  double x = 0;
  double y = 0;
};

struct Area {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  double right() const { return x + width; }
  double bottom() const { return y + height; }
  Point centre() const { return {x + width / 2, y + height / 2}; }
  Area inset(double across, double down) const {
    return {x + across, y + down, width - 2 * across, height - 2 * down};
  }
  // Each cuts a strip off this area, and returns the strip.
  Area take_top(double amount);
  Area take_bottom(double amount);
  Area take_left(double amount);
  Area take_right(double amount);
};

enum class Face { Plain, Bold, Serif, SerifBold, Mono };

struct Text {
  Point start;  // on the baseline
  std::string text;
  Face face = Face::Plain;
  double size = 10;
  Ink ink = kBlackInk;
};

class Outline {
 public:
  enum class Verb : std::uint8_t { Move, Line, Curve, Close };
  struct Step {
    Verb verb;
    Point to;
    Point first_control;
    Point second_control;
  };

  static Outline box(const Area& area);
  static Outline oval(const Area& area);
  static Outline disc(Point centre, double radius);

  Outline& move_to(Point to);
  Outline& line_to(Point to);
  Outline& curve_to(Point first_control, Point second_control, Point to);
  Outline& close();
  Outline& polygon(std::span<const Point> corners);
  const std::vector<Step>& steps() const { return steps_; }

 private:
  std::vector<Step> steps_;
};

struct Shape {
  Outline outline;
  std::optional<Ink> fill;
  std::optional<Ink> stroke;
  double line_width = 0.5;
  bool dashed = false;
};

// The paper's logo, as large as it can be in the middle of the area.
struct LogoPlace {
  Area area;
};

struct Page;
// Another drawing, scaled and turned clockwise about its top left corner, which goes to `origin`.
struct Inset {
  std::shared_ptr<const Page> drawing;
  Point origin;
  double scale = 1;
  int quarter_turns = 0;
};

struct Page {
  double width = 0;
  double height = 0;
  std::vector<std::variant<Text, Shape, LogoPlace, Inset>> marks;

  Area area() const { return {0, 0, width, height}; }
  void add(auto mark) { marks.emplace_back(std::move(mark)); }
  void fill(const Area& place, Ink ink);
  void frame(const Area& place, Ink ink, double line_width = 0.5);
  void line(Point from, Point to, Ink ink, double line_width = 0.5);
  // Where to cut.
  void dashes(Point from, Point to);
};

enum class Orientation { Portrait, Landscape };
Page a4_page(Orientation orientation);

struct Paper {
  std::string title;
  std::string logo;  // a PNG file, or empty
  std::vector<Page> pages;
};

}  // namespace sakkok::drawing
