#include "client/gui/board/painter.h"

#include <wx/wx.h>

#include <cmath>
#include <numbers>

#include "client/gui/board/sketch.h"
#include "client/gui/common/text.h"

namespace sakkok::gui {
namespace {

using client::BoardGeometry;
using client::kArmyColours;
using client::Scene;

constexpr Rgba kWhite = client::rgb(0xffffff);
constexpr Rgba kBlack = client::rgb(0x000000);
// On a narrower cell no letter can be read.
constexpr double kLeastCellForText = 20;

void paint_cells(wxDC& dc, const BoardGeometry& geometry) {
  Sketch sketch(dc);
  std::vector<std::array<Pixel, 4>> all;
  std::vector<std::array<Pixel, 4>> light;
  const double rim = std::max(2.0, 2 * std::round(geometry.cell_width() / 30));
  for (const Cell cell : geometry.board().cells()) {
    const auto corners = geometry.outline(cell);
    all.push_back(corners);
    if (geometry.board().is_light(cell)) light.push_back(corners);
    sketch.line(std::array{corners[0], corners[1], corners[2], corners[3], corners[0]}, rim,
                client::kBoardRim);
  }
  sketch.fill_all(all, client::kDarkCell);
  sketch.fill_all(light, client::kLightCell);
}

void draw_centred(wxDC& dc, const std::string& text, Pixel centre) {
  const wxString label = to_wx(text);
  const wxSize size = dc.GetTextExtent(label);
  dc.DrawText(label, wxRound(centre.x - size.x / 2.0), wxRound(centre.y - size.y / 2.0));
}

void paint_names(wxDC& dc, const BoardPainter::Frame& frame) {
  const BoardGeometry geometry = frame.geometry();
  if (geometry.cell_width() < kLeastCellForText) return;
  const double height = geometry.cell_width() * (geometry.board().is_star() ? 0.42 : 0.29);
  use_pixel_font(dc, Font::Body, static_cast<int>(std::max(11.0, height)));
  if (frame.coordinates) {
    dc.SetTextForeground(colour(Colour::Muted));
    for (const auto& label : geometry.coordinates()) draw_centred(dc, label.text, label.centre);
  }
  if (frame.cell_names) {
    dc.SetTextForeground(to_wx(client::kBoardRim));
    for (const Cell cell : geometry.board().cells()) {
      draw_centred(dc, geometry.board().name(cell), geometry.centre(cell));
    }
  }
}

wxBitmap empty_board(const BoardPainter::Frame& square) {
  constexpr int kOpaqueDepth = 24;
  wxBitmap bitmap;
  bitmap.CreateWithDIPSize(square.width, square.height, square.scale, kOpaqueDepth);
  wxMemoryDC dc(bitmap);
  dc.SetBackground(to_wx(square.background));
  dc.Clear();
  paint_cells(dc, square.geometry());
  paint_names(dc, square);
  dc.SelectObject(wxNullBitmap);
  return bitmap;
}

void paint_turn(Sketch& sketch, const BoardGeometry& geometry, Army army, Rgba background) {
  const double width = geometry.cell_width() * (geometry.board().is_star() ? 0.17 : 0.12);
  const auto edge = geometry.home_edge(army, width * 0.5 + 2);
  sketch.line(edge, width + 3, client::rim_on(background, army));
  sketch.line(edge, width, kArmyColours[army].flat);
}

void paint_line(Sketch& sketch, const BoardGeometry& geometry, const Scene::Line& line) {
  std::vector<Pixel> points;
  points.reserve(line.points.size());
  for (const BoardPoint point : line.points) points.push_back(geometry.place(point));
  const double cell = geometry.cell_width();
  switch (line.style) {
    case Scene::Line::Style::Trace:
      sketch.line(points, cell * 0.06, line.colour);
      sketch.disc(points.front(), cell * 0.1, kBlack.with_alpha(110));
      sketch.disc(points.front(), cell * 0.1 - 1, line.colour.with_alpha(255));
      break;
    case Scene::Line::Style::Fire: sketch.dotted_line(points, cell * 0.09, line.colour); break;
    case Scene::Line::Style::Arrow: sketch.arrow(points, cell * 0.17, line.colour); break;
  }
}

void paint_burst(Sketch& sketch, Pixel centre, double radius, Rgba colour) {
  constexpr int kCorners = 16;
  std::array<Pixel, kCorners> corners;
  for (int corner = 0; corner < kCorners; ++corner) {
    const double angle = 2 * std::numbers::pi * corner / kCorners;
    corners[corner] =
        centre + Pixel{std::cos(angle), std::sin(angle)} * (corner % 2 == 0 ? radius : radius / 2);
  }
  sketch.fill(corners, colour);
  sketch.disc(centre, radius / 4, client::kLastMoveColour);
}

void paint_sign(Sketch& sketch, const BoardGeometry& geometry, const Scene::Sign& sign) {
  const double cell = geometry.cell_width();
  const Pixel at = geometry.place(sign.at);
  const auto off = [&](double x, double y) { return at + Pixel{x, y} * cell; };
  switch (sign.shape) {
    case Scene::Sign::Shape::Dot: sketch.disc(at, cell * 0.16, sign.colour); break;
    case Scene::Sign::Shape::Ring: sketch.ring(at, cell * 0.47, cell * 0.09, sign.colour); break;
    case Scene::Sign::Shape::Swap:
      sketch.disc(off(0.22, 0.2), cell * 0.27, sign.colour);
      sketch.arrow(std::array{off(0.13, 0.44), off(0.13, 0)}, cell * 0.06, kWhite);
      sketch.arrow(std::array{off(0.31, -0.04), off(0.31, 0.4)}, cell * 0.06, kWhite);
      break;
    case Scene::Sign::Shape::Crosshair:
      sketch.ring(at, cell * 0.34, cell * 0.05, sign.colour);
      for (const Pixel way : {Pixel{1, 0}, Pixel{-1, 0}, Pixel{0, 1}, Pixel{0, -1}}) {
        sketch.line(at + way * (cell * 0.22), at + way * (cell * 0.46), cell * 0.05, sign.colour);
      }
      break;
    case Scene::Sign::Shape::Cross:
      sketch.line(off(-0.16, -0.16), off(0.16, 0.16), cell * 0.09, sign.colour);
      sketch.line(off(-0.16, 0.16), off(0.16, -0.16), cell * 0.09, sign.colour);
      break;
    case Scene::Sign::Shape::Burst: paint_burst(sketch, at, cell * 0.38, sign.colour); break;
    case Scene::Sign::Shape::Warning:
      sketch.fill(std::array{off(0, -0.26), off(0.26, 0.2), off(-0.26, 0.2)}, sign.colour);
      sketch.line(off(0, -0.1), off(0, 0.04), cell * 0.055, kWhite);
      sketch.disc(off(0, 0.13), cell * 0.033, kWhite);
      break;
    case Scene::Sign::Shape::Ball:
      sketch.disc(at, cell * 0.15, kBlack);
      sketch.disc(off(-0.04, -0.04), cell * 0.04, kWhite.with_alpha(150));
      break;
  }
}

void paint_margins(wxDC& dc, const BoardPainter::Frame& frame) {
  wxRegion margins(0, 0, frame.width, frame.height);
  margins.Subtract(frame.square());
  dc.SetPen(*wxTRANSPARENT_PEN);
  dc.SetBrush(to_wx(frame.background));
  for (wxRegionIterator margin(margins); margin; ++margin) dc.DrawRectangle(margin.GetRect());
}

// On the square board each run of one colour is one shape, as the forbidden area cell by cell costs
// as much as the board. The star's slanted cells cost by the box around their shape, so they go
// singly.
void paint_tints(Sketch& sketch, const BoardGeometry& geometry,
                 std::span<const Scene::Tint> tints) {
  std::vector<std::array<Pixel, 4>> run;
  for (std::size_t at = 0; at < tints.size(); ++at) {
    run.push_back(geometry.outline(tints[at].cell));
    const bool goes_on = at + 1 < tints.size() && tints[at + 1].colour == tints[at].colour;
    if (goes_on && !geometry.board().is_star()) continue;
    sketch.fill_all(std::exchange(run, {}), tints[at].colour);
  }
}

void paint_underlay(wxDC& dc, const BoardGeometry& geometry, const Scene& scene, Rgba background) {
  Sketch sketch(dc);
  const double cell = geometry.cell_width();
  if (scene.to_move) paint_turn(sketch, geometry, *scene.to_move, background);
  paint_tints(sketch, geometry, scene.tints);
  for (const Scene::Line& line : scene.traces) paint_line(sketch, geometry, line);
  for (const Cell king : scene.endangered) {
    sketch.glow(geometry.centre(king), cell * 0.8, client::kDangerColour.with_alpha(210));
    sketch.disc(geometry.centre(king), cell * 0.44, kWhite.with_alpha(170));
  }
  for (const Scene::Figure& figure : scene.figures) {
    if (!figure.owner) continue;
    const Pixel foot = geometry.place(figure.at) + Pixel{0, geometry.piece_size() * 0.3};
    const Pixel radii{cell * 0.47, cell * 0.19};
    sketch.oval(foot, radii, kArmyColours[*figure.owner].outline);
    sketch.oval(foot, radii - Pixel{1, 1}, kArmyColours[*figure.owner].flat);
  }
}

// In the margin above the cells, so that it hides none of them.
void paint_notice(wxDC& dc, const wxRect& square, const std::string& text) {
  const int height = std::max(15, square.height / 30);
  use_pixel_font(dc, Font::Strong, height * 2 / 3);
  const wxString line =
      wxControl::Ellipsize(to_wx(text), dc, wxELLIPSIZE_END, square.width - height, 0);
  const int width = dc.GetTextExtent(line).x + height;
  const wxRect band(square.x + (square.width - width) / 2, square.y, width, height);
  Sketch(dc).box(band, height / 4.0, to_rgba(Colour::Accent));
  dc.SetTextForeground(colour(Colour::OnAccent));
  dc.DrawLabel(line, band, wxALIGN_CENTER);
}

void paint_piece(wxDC& dc, PieceSet& pieces, Piece piece, Pixel centre, bool is_faded = false) {
  const double half = pieces.size() / 2.0;
  pieces.draw(dc, piece, {wxRound(centre.x - half), wxRound(centre.y - half)}, is_faded);
}

}  // namespace

wxRect BoardPainter::Frame::square() const {
  const int side = std::min(width, height);
  return {width / 2 - side / 2, height / 2 - side / 2, side, side};
}

void BoardPainter::paint(wxDC& dc, const Frame& frame, const Scene& scene) {
  if (frame.width <= 0 || frame.height <= 0) return;
  if (frame_ != frame) prepare(frame);
  const BoardGeometry geometry = frame.geometry();
  const wxRect square = frame.square();
  paint_margins(dc, frame);
  empty_board_->draw(dc, square.GetTopLeft());
  paint_underlay(dc, geometry, scene, frame.background);
  for (const Scene::Figure& figure : scene.figures) {
    paint_piece(dc, pieces_, figure.piece, geometry.place(figure.at), figure.is_faded);
  }
  {
    Sketch sketch(dc);
    for (const Scene::Line& line : scene.lines) paint_line(sketch, geometry, line);
    for (const Scene::Sign& sign : scene.signs) paint_sign(sketch, geometry, sign);
  }
  if (!scene.notice.empty()) paint_notice(dc, square, scene.notice);
  if (const auto& held = scene.in_hand) {
    const wxRect room = wxRect(square).Deflate(pieces_.size() / 2 + 1);
    const Pixel at = geometry.place(held->at);
    paint_piece(dc, pieces_, held->piece,
                {std::min<double>(std::max<double>(at.x, room.x), room.GetRight()),
                 std::min<double>(std::max<double>(at.y, room.y), room.GetBottom())});
  }
  if (scene.picker) paint_picker(dc, frame, *scene.picker);
}

void BoardPainter::prepare(const Frame& frame) {
  frame_ = frame;
  Frame square = frame;
  square.width = square.height = std::min(frame.width, frame.height);
  const BoardGeometry geometry = square.geometry();
  pieces_.resize(wxRound(geometry.piece_size()), frame.scale);
  choices_.resize(wxRound(geometry.choice_size() * 0.8), frame.scale);

  empty_board_ = std::make_unique<Sprite>(empty_board(square));
}

void BoardPainter::paint_picker(wxDC& dc, const Frame& frame, const Scene::Picker& picker) {
  const BoardGeometry geometry = frame.geometry();
  const auto kinds = geometry.board().promotions();
  const double radius = geometry.choice_size() * 0.48;
  {
    Sketch sketch(dc);
    sketch.box(frame.square(), 0, frame.background.with_alpha(170));
    for (int choice = 0; choice < std::ssize(kinds); ++choice) {
      const Pixel centre = geometry.choice_centre(picker.cell, choice);
      sketch.disc(centre, radius, client::kBoardRim);
      sketch.disc(centre, radius - 2,
                  picker.hovered == choice ? client::kLastMoveColour : client::kLightCell);
    }
  }
  for (int choice = 0; choice < std::ssize(kinds); ++choice) {
    paint_piece(dc, choices_, {picker.army, kinds[choice]},
                geometry.choice_centre(picker.cell, choice));
  }
}

}  // namespace sakkok::gui
