#include "client/gui/board/sketch.h"

#include <wx/dcbuffer.h>
#include <wx/graphics.h>
#include <wx/wx.h>

#include <vector>

#include "client/gui/common/tasks.h"
#include "client/gui/common/text.h"

namespace sakkok::gui {
namespace {

void trace(wxGraphicsPath& path, std::span<const Pixel> points) {
  path.MoveToPoint(points.front().x, points.front().y);
  for (const Pixel point : points.subspan(1)) path.AddLineToPoint(point.x, point.y);
}

void stroke(wxGraphicsContext& graphics, std::span<const Pixel> points,
            const wxGraphicsPenInfo& pen) {
  wxGraphicsPath path = graphics.CreatePath();
  trace(path, points);
  graphics.SetPen(graphics.CreatePen(pen));
  graphics.StrokePath(path);
}

class CanvasWindow final : public wxWindow {
 public:
  CanvasWindow(wxWindow* parent, std::function<void(wxDC&)> paint, CanvasKind kind) : kind_(kind) {
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, {1, 1}, wxFULL_REPAINT_ON_RESIZE);
    Bind(wxEVT_PAINT, [this, paint = std::move(paint)](wxPaintEvent&) {
      wxAutoBufferedPaintDC dc(this);
      dc.SetBackground(GetParent()->GetBackgroundColour());
      if (kind_ == CanvasKind::Picture) dc.Clear();
      paint(dc);
    });
  }

  bool AcceptsFocus() const override { return kind_ == CanvasKind::Board; }

 private:
  CanvasKind kind_;
};

}  // namespace

wxColour to_wx(Rgba colour) { return {colour.red, colour.green, colour.blue, colour.alpha}; }

Rgba to_rgba(Colour name) {
  const wxColour found = colour(name);
  return {found.Red(), found.Green(), found.Blue()};
}

Sketch::Sketch(wxDC& dc) : graphics_(wxGraphicsContext::CreateFromUnknownDC(dc)) {
  graphics_->DisableOffset();
}

Sketch::~Sketch() = default;

void Sketch::use_brush(Rgba colour) {
  graphics_->SetPen(wxNullGraphicsPen);
  graphics_->SetBrush(wxBrush(to_wx(colour)));
}

void Sketch::fill(std::span<const Pixel> corners, Rgba colour) {
  wxGraphicsPath path = graphics_->CreatePath();
  trace(path, corners);
  use_brush(colour);
  graphics_->FillPath(path);
}

void Sketch::fill_all(std::span<const std::array<Pixel, 4>> shapes, Rgba colour) {
  wxGraphicsPath path = graphics_->CreatePath();
  for (const auto& corners : shapes) {
    trace(path, corners);
    path.CloseSubpath();
  }
  use_brush(colour);
  graphics_->FillPath(path, wxWINDING_RULE);
}

void Sketch::box(const wxRect& place, double radius, Rgba colour) {
  use_brush(colour);
  graphics_->DrawRoundedRectangle(place.x, place.y, place.width, place.height, radius);
}

void Sketch::oval(Pixel centre, Pixel radii, Rgba colour) {
  use_brush(colour);
  graphics_->DrawEllipse(centre.x - radii.x, centre.y - radii.y, 2 * radii.x, 2 * radii.y);
}

void Sketch::ring(Pixel centre, double radius, double width, Rgba colour) {
  wxGraphicsPath path = graphics_->CreatePath();
  path.AddCircle(centre.x, centre.y, radius);
  graphics_->SetPen(graphics_->CreatePen(wxGraphicsPenInfo(to_wx(colour), width)));
  graphics_->StrokePath(path);
}

void Sketch::glow(Pixel centre, double radius, Rgba colour) {
  wxGraphicsGradientStops stops(to_wx(colour), to_wx(colour.with_alpha(0)));
  stops.Add(to_wx(colour), 0.45F);
  wxGraphicsPath path = graphics_->CreatePath();
  path.AddCircle(centre.x, centre.y, radius);
  graphics_->SetBrush(
      graphics_->CreateRadialGradientBrush(centre.x, centre.y, centre.x, centre.y, radius, stops));
  graphics_->FillPath(path);
}

void Sketch::line(std::span<const Pixel> points, double width, Rgba colour) {
  if (points.size() > 1) stroke(*graphics_, points, wxGraphicsPenInfo(to_wx(colour), width));
}

void Sketch::line(Pixel from, Pixel to, double width, Rgba colour) {
  line(std::array{from, to}, width, colour);
}

void Sketch::dotted_line(std::span<const Pixel> points, double width, Rgba colour) {
  double ahead = 0;
  for (std::size_t end = 1; end < points.size(); ++end) {
    const Pixel leg = points[end] - points[end - 1];
    while (ahead <= leg.length()) {
      disc(points[end - 1] + leg.unit() * ahead, width / 2, colour);
      ahead += std::max(2.0, 2.4 * width);
    }
    ahead -= leg.length();
  }
}

void Sketch::arrow(std::span<const Pixel> points, double width, Rgba colour) {
  if (points.size() < 2) return;
  std::vector<Pixel> shaft(points.begin(), points.end());
  const Pixel tip = shaft.back();
  const Pixel heading = (tip - shaft[shaft.size() - 2]).unit();
  const Pixel neck = shaft.back() = tip - heading * (2.6 * width);
  shaft.front() = shaft.front() + (shaft[1] - shaft.front()).unit() * (1.4 * width);
  stroke(*graphics_, shaft, wxGraphicsPenInfo(to_wx(colour), width).Cap(wxCAP_BUTT));
  const Pixel barb = heading.across() * (1.6 * width);
  fill(std::array{neck + barb, tip, neck - barb}, colour);
}

void Sketch::army_disc(Pixel centre, double radius, Army army) {
  disc(centre, radius, client::rim_on(to_rgba(Colour::Card), army));
  disc(centre, radius - 1.25, client::kArmyColours[army].flat);
}

wxWindow* make_canvas(wxWindow* parent, std::function<void(wxDC&)> paint, CanvasKind kind) {
  return new CanvasWindow(parent, std::move(paint), kind);
}

void on_press(wxWindow* window, const std::function<void(const wxMouseEvent&)>& action) {
  for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK}) {
    window->Bind(type, [action](wxMouseEvent& event) { guarded([&] { action(event); }); });
  }
}

void draw_text(wxDC& dc, std::string_view text, const wxRect& place, Font font, Colour colour,
               int align) {
  if (place.width <= 0) return;
  dc.SetFont(gui::font(font));
  dc.SetTextForeground(gui::colour(colour));
  dc.DrawLabel(wxControl::Ellipsize(to_wx(text), dc, wxELLIPSIZE_END, place.width, 0), place,
               align | wxALIGN_CENTER_VERTICAL);
}

}  // namespace sakkok::gui
