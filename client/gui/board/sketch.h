#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "client/core/board/colours.h"
#include "client/core/board/geometry.h"
#include "client/gui/common/theme.h"

class wxDC;
class wxGraphicsContext;
class wxMouseEvent;
class wxRect;

namespace sakkok::gui {

using client::Pixel;
using client::Rgba;

wxColour to_wx(Rgba colour);
Rgba to_rgba(Colour name);

// Smooth, translucent shapes. Text and bitmaps go through the wxDC itself, before or after a Sketch
// lives: on Windows that is faster, and Wine draws no other text.
class Sketch {
 public:
  explicit Sketch(wxDC& dc);
  ~Sketch();

  void fill(std::span<const Pixel> corners, Rgba colour);
  // As one shape, so that no seam shows between neighbours.
  void fill_all(std::span<const std::array<Pixel, 4>> shapes, Rgba colour);
  void box(const wxRect& place, double radius, Rgba colour);
  void oval(Pixel centre, Pixel radii, Rgba colour);
  void disc(Pixel centre, double radius, Rgba colour) { oval(centre, {radius, radius}, colour); }
  void ring(Pixel centre, double radius, double width, Rgba colour);
  // Fades to nothing at its rim.
  void glow(Pixel centre, double radius, Rgba colour);
  void line(std::span<const Pixel> points, double width, Rgba colour);
  void line(Pixel from, Pixel to, double width, Rgba colour);
  void dotted_line(std::span<const Pixel> points, double width, Rgba colour);
  void arrow(std::span<const Pixel> points, double width, Rgba colour);
  // An army's colour with an edge that shows in either theme.
  void army_disc(Pixel centre, double radius, Army army);

 private:
  void use_brush(Rgba colour);

  std::unique_ptr<wxGraphicsContext> graphics_;
};

enum class CanvasKind {
  Picture,  // drawn on the parent's background, and never focused
  Board,    // covers every pixel itself, and takes the focus
};

// A window without flicker, which `paint` draws.
wxWindow* make_canvas(wxWindow* parent, std::function<void(wxDC&)> paint,
                      CanvasKind kind = CanvasKind::Picture);
// Each press of the left button, the second of a double click too.
void on_press(wxWindow* window, const std::function<void(const wxMouseEvent&)>& action);

// Cut with an ellipsis to fit, and in the middle from top to bottom. `align` is a wxAlignment.
void draw_text(wxDC& dc, std::string_view text, const wxRect& place, Font font, Colour colour,
               int align = 0);

}  // namespace sakkok::gui
