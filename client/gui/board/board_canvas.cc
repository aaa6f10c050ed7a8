#include "client/gui/board/board_canvas.h"

#include <wx/wx.h>

#include "base/translate.h"
#include "client/gui/board/preferences.h"
#include "client/gui/board/sketch.h"
#include "client/gui/common/screen_reader.h"
#include "client/gui/common/ui_map.h"
#include "engine/rules/notation.h"

namespace sakkok::gui {
namespace {

using MouseAct = BoardCanvas::Mouse::Act;

// What a canvas remembers. Its window owns it.
struct CanvasState final : wxClientData {
  wxWindow* window = nullptr;
  BoardCanvas::Hooks hooks;
  BoardPainter painter;
  Variant variant = Variant::Quad;
  Army bottom = Army::Red;
  bool shows_hand = false;
};

CanvasState& state_of(wxWindow* window) {
  return dynamic_cast<CanvasState&>(*window->GetClientObject());
}

BoardPainter::Frame frame_of(wxWindow* window) {
  const wxColour background = window->GetParent()->GetBackgroundColour();
  return {.variant = state_of(window).variant,
          .bottom = state_of(window).bottom,
          .width = window->GetClientSize().x,
          .height = window->GetClientSize().y,
          .scale = window->GetContentScaleFactor(),
          .background = {background.Red(), background.Green(), background.Blue()},
          .coordinates = board_options().coordinates,
          .cell_names = board_options().cell_names};
}

client::Scene scene_in(wxWindow* window) {
  client::Scene scene = state_of(window).hooks.scene();
  state_of(window).variant = scene.variant;
  return scene;
}

void tell_mouse(wxWindow* window, MouseAct act, const wxMouseEvent& event) {
  // The mouse is not captured: a board may be closed at any time, as when the next round starts.
  if (act == MouseAct::LeftDown || act == MouseAct::RightDown) window->SetFocus();
  const Pixel pixel{static_cast<double>(event.GetX()), static_cast<double>(event.GetY())};
  const client::BoardGeometry geometry = frame_of(window).geometry();
  guarded([&] {
    if (const auto& mouse = state_of(window).hooks.mouse) {
      mouse({act, pixel, geometry.point_at(pixel), geometry.cell_at(pixel), event.ShiftDown(),
             event.ControlDown() || event.AltDown()});
    }
  });
}

Part part_at(std::string name, Pixel centre, std::string text = {}) {
  return {std::move(name), wxRound(centre.x) - 1, wxRound(centre.y) - 1, 2, 2, std::move(text)};
}

std::vector<Part> board_parts(wxWindow* window) {
  const client::Scene scene = scene_in(window);
  const client::BoardGeometry geometry = frame_of(window).geometry();
  const Board& board = geometry.board();
  std::vector<Part> parts;
  for (const Cell cell : board.cells()) {
    parts.push_back(part_at(board.name(cell), geometry.centre(cell)));
  }
  for (const auto& [piece, at, owner, is_faded] : scene.figures) {
    if (const auto cell = board.cell_at(at)) {
      parts[index_of(*cell)].text =
          std::string(army_text(piece.army)) + ' ' + piece_letter(piece.kind);
    }
  }
  for (const Cell king : scene.endangered) parts.push_back(part_at("danger", {}, board.name(king)));
  const auto arrows = std::ranges::count(scene.lines, client::Scene::Line::Style::Arrow,
                                         &client::Scene::Line::style);
  parts.push_back(part_at("arrows", {}, std::to_string(arrows)));
  for (const auto& [name, shape] : {std::pair{"unsafe", client::Scene::Sign::Shape::Warning},
                                    {"crosshairs", client::Scene::Sign::Shape::Crosshair}}) {
    std::string cells;
    for (const client::Scene::Sign& sign : scene.signs) {
      if (const auto cell = board.cell_at(sign.at); cell && sign.shape == shape)
        cells += (cells.empty() ? "" : " ") + board.name(*cell);
    }
    if (!cells.empty()) parts.push_back(part_at(name, {}, cells));
  }
  if (!scene.notice.empty()) parts.push_back(part_at("notice", {}, scene.notice));
  if (const auto& picker = scene.picker) {
    int choice = 0;
    for (const PieceKind kind : board.promotions()) {
      parts.push_back(part_at(std::string("promote-") + piece_letter(kind),
                              geometry.choice_centre(picker->cell, choice++)));
    }
  }
  return parts;
}

}  // namespace

BoardCanvas::BoardCanvas(const Box& parent, std::string_view name, Place place, Hooks hooks) {
  auto* const state = new CanvasState;
  state->hooks = std::move(hooks);
  wxWindow* const window = window_ = make_canvas(
      parent.window(),
      [state](wxDC& dc) {
        const client::Scene scene = scene_in(state->window);
        state->painter.paint(dc, frame_of(state->window), scene);
      },
      CanvasKind::Board);
  state->window = window;
  window->SetClientObject(state);
  set_name(window, name, [window] { return board_parts(window); });
  describe(window, Role::Picture, tr("Board"));
  parent.add(window, place);

  // A quick second click arrives as a double click alone.
  for (const auto& [type, act] : {std::pair{wxEVT_LEFT_DOWN, MouseAct::LeftDown},
                                  {wxEVT_LEFT_DCLICK, MouseAct::LeftDown},
                                  {wxEVT_LEFT_UP, MouseAct::LeftUp},
                                  {wxEVT_RIGHT_DOWN, MouseAct::RightDown},
                                  {wxEVT_RIGHT_DCLICK, MouseAct::RightDown},
                                  {wxEVT_RIGHT_UP, MouseAct::RightUp},
                                  {wxEVT_MOTION, MouseAct::Moved},
                                  {wxEVT_LEAVE_WINDOW, MouseAct::Left}}) {
    window->Bind(type,
                 [window, act = act](wxMouseEvent& event) { tell_mouse(window, act, event); });
  }
}

void BoardCanvas::redraw() const { window_->RefreshRect(frame_of(window_).square()); }

void BoardCanvas::show_hand(bool hand) const {
  if (std::exchange(state_of(window_).shows_hand, hand) == hand) return;
  window_->SetCursor(hand ? wxCursor(wxCURSOR_HAND) : wxNullCursor);
}

Army BoardCanvas::bottom() const { return state_of(window_).bottom; }

void BoardCanvas::set_bottom(Army army) const {
  state_of(window_).bottom = army;
  redraw();
}

client::BoardGeometry BoardCanvas::geometry() const { return frame_of(window_).geometry(); }

void BoardCanvas::on_wheel(std::function<void(int)> action) const {
  window_->Bind(wxEVT_MOUSEWHEEL,
                [action = std::move(action), rest = 0](wxMouseEvent& event) mutable {
                  if (event.GetWheelAxis() != wxMOUSE_WHEEL_VERTICAL) return;
                  rest -= event.GetWheelRotation();
                  const int notches = rest / event.GetWheelDelta();
                  rest %= event.GetWheelDelta();
                  if (notches != 0) guarded([&] { action(notches); });
                });
}

}  // namespace sakkok::gui
