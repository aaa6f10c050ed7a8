#include "client/gui/table/seat_panels.h"

#include <wx/wx.h>

#include "base/translate.h"
#include "client/gui/board/sketch.h"
#include "client/gui/common/layout.h"
#include "client/gui/common/screen_reader.h"
#include "client/gui/common/text.h"
#include "client/gui/common/ui_map.h"
#include "engine/rules/names.h"
#include "engine/rules/notation.h"

namespace sakkok::gui {
namespace {

constexpr int kLowPanelHeight = 48;
constexpr int kPanelGap = 4;
constexpr int kKingSize = 22;
constexpr int kCaptureSize = 18;

using SeatPanel = client::TableModel::Panel;

std::string words_of_panel(const SeatPanel& panel) {
  return panel.name + " | " + panel.rating + " | " + panel.clock + " | " + panel.note;
}

std::string material_caption(const SeatPanel& panel) {
  return panel.material_taken > 0 ? fmt::format("+{}", panel.material_taken) : "";
}

std::string captures_caption(const SeatPanel& panel) {
  std::string caption;
  for (const auto& [kind, count] : panel.captures)
    caption += fmt::format("{}×{} ", piece_letter(kind), count);
  return caption + material_caption(panel);
}

void paint_seat_note(wxDC& dc, const SeatPanel& panel, const wxRect& line,
                     const std::string& usual) {
  const bool is_away = panel.is_connected == false && !panel.is_out;
  const std::string note = !panel.note.empty() ? panel.note : is_away ? tr("Away") : "";
  draw_text(dc, note.empty() ? usual : note, line, Font::Small,
            note.empty() || panel.is_out ? Colour::Muted : Colour::Warning);
}

wxRect take_left(wxRect& line, int width) {
  const wxRect taken(line.x, line.y, width, line.height);
  line.x += width;
  line.width -= width;
  return taken;
}

}  // namespace

SeatPanels::SeatPanels(const Box& board_area, const Box& side) : grid_(make_window(side)) {
  side.add(grid_);
  for (wxWindow*& window : by_board_) window = make_window(board_area);
  set_form(form_);
}

wxWindow* SeatPanels::make_window(const Box& parent) {
  const auto own = std::make_shared<wxWindow*>();
  wxWindow* const window = *own = make_canvas(parent.window(), [this, own](wxDC& dc) {
    kings_.resize(dip(grid_, kKingSize), grid_->GetContentScaleFactor());
    captures_.resize(dip(grid_, kCaptureSize), grid_->GetContentScaleFactor());
    for (const Army player : kArmies) {
      if (const wxRect place = place_in(*own, player); !place.IsEmpty()) paint(dc, player, place);
    }
  });
  set_name(window, "seats", [this, window] {
    std::vector<Part> parts;
    for (const Army player : kArmies) {
      const wxRect place = place_in(window, player);
      if (place.IsEmpty()) continue;
      const std::string name(army_text(player));
      parts.push_back(
          {name, place.x, place.y, place.width, place.height, words_of_panel(panels_[player])});
      parts.push_back({.name = name + "/captures", .text = captures_caption(panels_[player])});
    }
    return parts;
  });
  describe(window, Role::Text, {});
  return window;
}

void SeatPanels::set_form(Form form) {
  form_ = form;
  const int height = form == Form::LowGrid ? kLowPanelHeight : kCardHeight;
  grid_->SetMinSize({1, dip(grid_, 2 * height + kPanelGap)});
  relayout(grid_);
  for (wxWindow* window : by_board_) window->Show(form == Form::ByBoard);
  hide_grid(is_grid_hidden_);
}

void SeatPanels::hide_grid(bool hidden) {
  is_grid_hidden_ = hidden;
  Control(grid_).show(!hidden && form_ != Form::ByBoard);
}

void SeatPanels::show(const PerArmy<Panel>& panels, Army bottom) {
  if (panels == panels_ && bottom == bottom_) return;
  panels_ = panels;
  bottom_ = bottom;
  std::string all;
  for (Army player = bottom; wxWindow * window : by_board_) {
    const Panel& panel = panels[player];
    const std::string words =
        fmt::format("{}: {}, {} {}. ", army_name(player), panel.name, panel.clock, panel.note);
    describe(window, Role::Text, words);
    window->Refresh();
    all += words;
    player = next_army(player);
  }
  describe(grid_, Role::Text, all);
  grid_->Refresh();
}

wxRect SeatPanels::place_in(const wxWindow* window, Army player) const {
  const int seat = index_of(turned(player, -index_of(bottom_)));
  if (window != grid_) return window == by_board_.at(seat) ? window->GetClientRect() : wxRect();
  const int gap = dip(grid_, kPanelGap);
  const wxSize size = (grid_->GetClientSize() - wxSize(gap, gap)) / 2;
  return {{seat < 2 ? 0 : size.x + gap, seat == 1 || seat == 2 ? 0 : size.y + gap}, size};
}

// In three lines, in two, or as a bar in one, whichever its height allows.
void SeatPanels::paint(wxDC& dc, Army player, const wxRect& whole) {
  const Panel& panel = panels_[player];
  const auto px = [this](int distance) { return dip(grid_, distance); };
  const bool hurries = panel.is_to_move && panel.is_low_on_time;
  {
    Sketch sketch(dc);
    const Colour edge = hurries ? Colour::Danger : panel.is_to_move ? Colour::Good : Colour::Border;
    const Colour face = hurries            ? Colour::DangerTint
                        : panel.is_to_move ? Colour::GoodTint
                                           : Colour::Card;
    sketch.box(whole, px(6), to_rgba(edge));
    sketch.box(wxRect(whole).Deflate(panel.is_to_move ? px(2) : 1), px(5), to_rgba(face));
  }
  wxRect rest = wxRect(whole).Deflate(px(6), px(3));
  if (whole.height < px(kLowPanelHeight) - 2) {
    rest = paint_clock(dc, panel, rest);
    const int third = rest.width / 3;
    paint_name(dc, player, take_left(rest, third + px(20)));
    paint_seat_note(dc, panel, take_left(rest, third - px(30)).Deflate(px(6), 0), panel.rating);
    return paint_captures(dc, panel, rest);
  }
  paint_name(dc, player, {rest.x, rest.y, rest.width, kings_.size()});
  rest.y += kings_.size();
  rest.height -= kings_.size();
  if (whole.height < px(kCardHeight) - 2) {
    return paint_seat_note(dc, panel, paint_clock(dc, panel, rest),
                           panel.rating + "  " + material_caption(panel));
  }
  rest.height -= captures_.size() + px(2);
  paint_seat_note(dc, panel, paint_clock(dc, panel, rest), panel.rating);
  paint_captures(dc, panel, {rest.x, rest.GetBottom() + 1, rest.width, captures_.size()});
}

void SeatPanels::paint_name(wxDC& dc, Army player, wxRect line) {
  const Panel& panel = panels_[player];
  const int size = kings_.size();
  const int top = line.y + (line.height - size) / 2;
  const int step = size * 3 / 5;
  const int pieces = size + step * static_cast<int>(panel.further_armies.size());
  {
    Sketch sketch(dc);
    // The pieces stand on a cell's colour, for Dark's would vanish on a dark card.
    sketch.box({line.x, top, pieces, size}, dip(grid_, 4), client::kLightCell);
    if (panel.is_connected) {
      // Full or hollow, as the colour alone would not tell everybody.
      const double radius = dip(grid_, 4);
      const Pixel light{line.GetRight() - radius, top + size / 2.0};
      if (*panel.is_connected) sketch.disc(light, radius, to_rgba(Colour::Good));
      if (!*panel.is_connected) sketch.ring(light, radius, radius / 2, to_rgba(Colour::Danger));
      line.width -= dip(grid_, 12);
    }
  }
  int left = line.x;
  kings_.draw(dc, {player, PieceKind::King}, {left, top}, panel.is_out);
  for (const Army army : panel.further_armies)
    kings_.draw(dc, {army, PieceKind::Pawn}, {left += step, top});
  take_left(line, pieces + dip(grid_, 5));
  draw_text(dc, panel.name, line, Font::Strong, panel.is_out ? Colour::Muted : Colour::Text);
}

wxRect SeatPanels::paint_clock(wxDC& dc, const Panel& panel, wxRect line) const {
  if (panel.clock.empty()) return line;
  Font chosen = Font::Small;
  for (const Font larger : {Font::Strong, Font::Heading, Font::Title, Font::Clock}) {
    dc.SetFont(font(larger));
    const wxSize needed = dc.GetTextExtent(to_wx(panel.clock));
    // Digits need less than a whole line's height.
    const bool fits =
        needed.x <= std::min(line.width, dip(grid_, 210)) && needed.y * 4 / 5 <= line.height;
    if (fits && !panel.has_small_clock) chosen = larger;
  }
  draw_text(dc, panel.clock, line, chosen,
            panel.is_low_on_time ? Colour::Danger
            : panel.is_to_move   ? Colour::Text
                                 : Colour::Muted,
            wxALIGN_RIGHT);
  line.width -= dc.GetTextExtent(to_wx(panel.clock)).x + dip(grid_, 4);
  return line;
}

// The least valuable kinds are left out where there is no room. The material counts them all.
void SeatPanels::paint_captures(wxDC& dc, const Panel& panel, wxRect line) {
  dc.SetFont(font(Font::Small));
  const auto width_of = [&](const std::string& text) {
    return dc.GetTextExtent(to_wx(text)).x + 2;
  };
  const std::string material = material_caption(panel);
  const int size = captures_.size();
  for (const auto& [kind, count] : panel.captures) {
    const std::string times = count > 1 ? std::to_string(count) : "";
    if (size + width_of(times) + width_of(material) > line.width) break;
    captures_.draw(dc, {Army::White, kind},
                   {take_left(line, size - 2).x - 1, line.y + (line.height - size) / 2});
    draw_text(dc, times, take_left(line, width_of(times)), Font::Small, Colour::Text);
  }
  draw_text(dc, material, line, Font::Small, Colour::Muted);
}

}  // namespace sakkok::gui
