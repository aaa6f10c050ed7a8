#include "client/gui/table/step_buttons.h"

#include <wx/wx.h>

#include <cmath>
#include <numbers>

#include "base/translate.h"
#include "client/gui/board/sketch.h"
#include "client/gui/common/screen_reader.h"

namespace sakkok::gui {
namespace {

void paint_step_icon(Sketch& sketch, Step step, Pixel centre, double size, Rgba ink) {
  if (step == Step::TurnBoard) {
    std::vector<Pixel> arc;
    for (int sixteenth = 15; sixteenth >= 4; --sixteenth) {
      const double angle = std::numbers::pi * sixteenth / 8;
      arc.push_back(centre + Pixel{std::cos(angle), std::sin(angle)} * size);
    }
    sketch.line(arc, size / 3, ink);
    const Pixel end = arc.back();
    sketch.fill(std::array{end + Pixel{0, -0.6} * size, end + Pixel{0.9, -0.1} * size,
                           end + Pixel{0, 0.6} * size},
                ink);
    return;
  }
  const double way = step == Step::First || step == Step::Back ? -1 : 1;
  const auto at = [&](double x, double y) { return centre + Pixel{way * x, y} * size; };
  sketch.fill(std::array{at(-0.7, -1), at(0.7, 0), at(-0.7, 1)}, ink);
  if (step == Step::First || step == Step::Last) {
    sketch.fill(std::array{at(0.7, -1), at(1.05, -1), at(1.05, 1), at(0.7, 1)}, ink);
  }
}

void add_step_button(const Box& row, Step step, std::string_view name, const std::string& tip,
                     const std::function<void(Step)>& action) {
  const auto is_hovered = std::make_shared<bool>();
  wxWindow* const window = make_canvas(row.window(), [=](wxDC& dc) {
    Sketch sketch(dc);
    const wxSize size(dip(row.window(), 34), row.window()->GetClientSize().y);
    if (*is_hovered) sketch.box(wxRect(size), dip(row.window(), 4), to_rgba(Colour::AccentTint));
    paint_step_icon(sketch, step, {size.x / 2.0, size.y / 2.0}, dip(row.window(), 7),
                    to_rgba(*is_hovered ? Colour::Accent : Colour::Muted));
  });
  for (const auto& type : {wxEVT_ENTER_WINDOW, wxEVT_LEAVE_WINDOW}) {
    window->Bind(type, [=](wxMouseEvent& event) {
      *is_hovered = event.Entering();
      window->Refresh();
    });
  }
  on_press(window, [=](const wxMouseEvent&) { action(step); });
  row.add(window, {.width = 34, .height = 28});
  Control(window).name(name);
  Control(window).set_tooltip(tip);
  describe(window, Role::Button, tip);
}

}  // namespace

void add_step_buttons(const Box& row, const std::function<void(Step)>& action) {
  add_step_button(row, Step::First, "game.first", tr("To the start (Home)"), action);
  add_step_button(row, Step::Back, "game.back", tr("One move back (left arrow)"), action);
  add_step_button(row, Step::Forward, "game.forward", tr("One move on (right arrow)"), action);
  add_step_button(row, Step::Last, "game.last", tr("To the last move (End)"), action);
  add_step_button(row, Step::TurnBoard, "game.turn", tr("Turn the board (Ctrl+T)"), action);
}

}  // namespace sakkok::gui
