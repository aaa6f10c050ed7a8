#include "client/gui/table/verdict_card.h"

#include <wx/wx.h>

#include "client/gui/board/sketch.h"
#include "client/gui/common/layout.h"
#include "client/gui/common/screen_reader.h"
#include "client/gui/common/text.h"
#include "client/gui/common/ui_map.h"

namespace sakkok::gui {
namespace {

using VerdictLine = client::Verdict::Line;

std::string words_of_line(const VerdictLine& line) {
  return line.place + " | " + line.name + " | " + line.points + " | " + line.rating_change;
}

}  // namespace

VerdictCard::VerdictCard(const Box& parent)
    : card_(parent.column({.gap = 2, .padding = 6})),
      headline_(card_.paragraph({}, Font::Heading)),
      detail_(card_.paragraph({}, Font::Small)),
      table_(make_canvas(card_.window(), [this](wxDC& dc) { paint_lines(dc); })) {
  card_.add(table_);
  outlook_ = card_.paragraph({}, Font::Small);
  headline_.name("verdict.headline");
  detail_.name("verdict.detail");
  outlook_.name("verdict.outlook");
  set_name(table_, "verdict.lines", [this] {
    std::vector<Part> parts;
    parts.reserve(lines_.size());
    for (const VerdictLine& line : lines_)
      parts.push_back({.name = std::to_string(parts.size()), .text = words_of_line(line)});
    return parts;
  });
  card_.show(false);
}

void VerdictCard::show(const std::optional<client::Verdict>& verdict) {
  if (verdict == shown_) return;
  shown_ = verdict;
  card_.show(verdict.has_value());
  if (!verdict) return;
  const Colour paper = verdict->is_users_win ? Colour::GoodTint
                       : verdict->is_final   ? Colour::AccentTint
                                             : Colour::WarningTint;
  card_.set_background(paper);
  for (const auto& [label, text] : {std::pair{headline_, verdict->headline},
                                    {detail_, verdict->detail},
                                    {outlook_, verdict->outlook}}) {
    label.window()->SetBackgroundColour(colour(paper));
    label.set(text);
    label.show(!text.empty());
  }
  lines_ = verdict->lines;
  std::string words;
  for (const VerdictLine& line : lines_) words += words_of_line(line) + ". ";
  describe(table_, Role::List, words);
  table_->SetMinSize({1, line_height() * static_cast<int>(lines_.size())});
  Control(table_).show(!lines_.empty());
  relayout(table_);
  card_.window()->Refresh();
}

int VerdictCard::line_height() const {
  int height = 0;
  const wxFont letters = font(Font::Body);
  table_->GetTextExtent("X", nullptr, &height, nullptr, nullptr, &letters);
  return height + dip(table_, 3);
}

void VerdictCard::paint_lines(wxDC& dc) const {
  dc.SetFont(font(Font::Strong));
  const auto column_width = [&](std::string VerdictLine::*column) {
    int widest = 0;
    for (const VerdictLine& line : lines_)
      widest = std::max(widest, dc.GetTextExtent(to_wx(line.*column)).x);
    return widest == 0 ? 0 : widest + dip(table_, kGap);
  };
  const int places = column_width(&VerdictLine::place);
  const int points = column_width(&VerdictLine::points);
  const int ratings = column_width(&VerdictLine::rating_change);
  const int dot = dip(table_, 6);
  const int names = places + 3 * dot;
  const int figures = table_->GetClientSize().x - ratings - points;
  const int height = line_height();
  for (int top = 0; const VerdictLine& line : lines_) {
    Sketch(dc).army_disc({places + dot + 0.0, top + height / 2.0}, dot, line.army);
    const Font letters = line.is_users ? Font::Strong : Font::Body;
    draw_text(dc, line.place, {0, top, places, height}, letters, Colour::Text);
    draw_text(dc, line.name, {names, top, figures - names, height}, letters, Colour::Text);
    draw_text(dc, line.points, {figures, top, points, height}, letters, Colour::Text,
              wxALIGN_RIGHT);
    draw_text(dc, line.rating_change, {figures + points, top, ratings, height}, letters,
              Colour::Text, wxALIGN_RIGHT);
    top += height;
  }
}

}  // namespace sakkok::gui
