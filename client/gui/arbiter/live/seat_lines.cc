#include "client/gui/arbiter/live/seat_lines.h"

#include <wx/dcbuffer.h>
#include <wx/wx.h>

#include "base/translate.h"
#include "client/core/board/colours.h"
#include "client/gui/common/screen_reader.h"
#include "client/gui/common/text.h"
#include "client/gui/common/ui_map.h"

namespace sakkok::gui {
namespace {

constexpr int kSeatLineHeight = 21;

void draw_army_dot(wxDC& dc, Army army, int x, int y, int radius) {
  const client::Rgba fill = client::kArmyColours[army].flat;
  dc.SetPen(colour(Colour::Muted));
  dc.SetBrush(wxColour(fill.red, fill.green, fill.blue));
  dc.DrawCircle(x, y, radius);
}

class SeatLinesWindow final : public wxWindow {
 public:
  explicit SeatLinesWindow(wxWindow* parent)
      : wxWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE) {
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    SetCanFocus(false);
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) {
      wxAutoBufferedPaintDC dc(this);
      dc.SetBackground(colour(Colour::Card));
      dc.Clear();
      for (const Army army : kArmies) paint_line(dc, army);
    });
  }

  std::vector<Part> parts() const {
    std::vector<Part> parts;
    for (const Army army : kArmies) {
      const wxRect area = area_of(army);
      parts.push_back({std::to_string(index_of(army)), area.x, area.y, area.width, area.height,
                       lines[army].name + " | " + right_text(lines[army])});
    }
    return parts;
  }

  PerArmy<SeatLine> lines;

 private:
  static std::string right_text(const SeatLine& line) {
    return line.is_away ? tr("away") + "  " + line.figure : line.figure;
  }

  wxRect area_of(Army army) const {
    const int height = FromDIP(kSeatLineHeight);
    return {0, index_of(army) * height, GetClientSize().x, height};
  }

  void paint_line(wxDC& dc, Army army) const {
    const SeatLine& line = lines[army];
    const wxRect area = area_of(army);
    if (line.to_move) {
      dc.SetPen(*wxTRANSPARENT_PEN);
      dc.SetBrush(colour(line.is_short_of_time ? Colour::DangerTint : Colour::AccentTint));
      dc.DrawRectangle(area);
    }
    draw_army_dot(dc, army, FromDIP(9), area.y + area.height / 2, FromDIP(5));
    const Colour plain = line.is_out ? Colour::Muted : Colour::Text;
    const wxString figure = to_wx(right_text(line));
    dc.SetFont(font(line.to_move || line.is_short_of_time ? Font::Strong : Font::Body));
    const wxSize extent(dc.GetTextExtent(figure).x + FromDIP(4), dc.GetCharHeight());
    const int top = area.y + (area.height - extent.y) / 2;
    dc.SetTextForeground(colour(line.is_short_of_time ? Colour::Danger
                                : line.is_away        ? Colour::Warning
                                                      : plain));
    dc.DrawText(figure, area.width - extent.x, top);
    dc.SetFont(font(Font::Body));
    dc.SetTextForeground(colour(plain));
    dc.DrawText(wxControl::Ellipsize(to_wx(line.name), dc, wxELLIPSIZE_END,
                                     area.width - extent.x - FromDIP(26), wxELLIPSIZE_FLAGS_NONE),
                FromDIP(20), top);
  }
};

}  // namespace

SeatLines::SeatLines(const Box& parent, std::string_view name) {
  auto* const lines = new SeatLinesWindow(parent.window());
  window_ = lines;
  set_name(lines, name, [lines] { return lines->parts(); });
  parent.add(lines, {.height = 4 * kSeatLineHeight});
}

void SeatLines::set(const PerArmy<SeatLine>& lines) const {
  auto& window = dynamic_cast<SeatLinesWindow&>(*window_);
  if (std::exchange(window.lines, lines) == lines) return;
  std::string words;
  for (const Part& part : window.parts()) words += part.text + ". ";
  describe(window_, Role::Text, words);
  window.Refresh();
}

}  // namespace sakkok::gui
