#include <algorithm>

#include "base/translate.h"
#include "documents/paper/marks.h"
#include "documents/paper/parts.h"
#include "documents/paper/table_layout.h"

namespace sakkok::paper {
namespace {

using namespace drawing;

constexpr Style kLegendStyle{.size = 8, .ink = kGreyInk};
constexpr double kKeyHeight = 12;

struct TypeSizes {
  double least;
  double most;
  double title;
};

// At 22 points a capital is 5.7 mm high, which half of normal eyesight reads from two metres.
TypeSizes sizes_for(ReadFrom distance) {
  switch (distance) {
    case ReadFrom::Hall: return {22, 26, 30};
    case ReadFrom::Door: return {13, 18, 22};
    case ReadFrom::Desk: break;
  }
  return {8, 11, 14};
}

class TablePages {
 public:
  TablePages(Flow& flow, const ReportTable& table, const MeasuredTable& measured,
             Orientation orientation)
      : flow_(flow),
        table_(table),
        measured_(measured),
        orientation_(orientation),
        room_(flow.room_on_new_page(orientation)),
        sizes_(sizes_for(table.read_from)),
        layout_(best_layout()) {}

  void add() {
    // A table that is broken anyway may as well start here.
    const double whole = height_on_one_page(layout_);
    const double needed = whole <= room_.height ? whole : room_.height / 3;
    if (table_.read_from != ReadFrom::Desk || flow_.height_left(orientation_) < needed)
      flow_.start_page(orientation_);
    add_head(table_.title);
    for (std::size_t row = 0; row < table_.rows.size(); ++row) {
      // The last row takes the remarks along, so that they do not stand alone on a page.
      const double after = row > 0 && row + 1 == table_.rows.size() ? tail_height(layout_) : 0;
      if (flow_.height_left(orientation_) <
          layout_.row_height(row) + std::min(after, room_.height / 2)) {
        flow_.start_page(orientation_);
        add_head(tr("{}, continued", table_.title));
      }
      layout_.draw_row(flow_.page(), row, flow_.take(layout_.row_height(row)));
    }
    add_tail();
    if (table_.read_from != ReadFrom::Desk) flow_.end_page();
  }

 private:
  // The largest type that fits across, or smaller if that gets it all onto one page.
  TableLayout best_layout() const {
    const double across = table_.read_from == ReadFrom::Hall
                              ? measured_.size_for_least(room_.width)
                              : measured_.size_for_usual(room_.width);
    const double largest = std::clamp(across, sizes_.least, sizes_.most);
    const double least_height =
        static_cast<double>(table_.rows.size()) * sizes_.least * kLineSpacing;
    constexpr int kSteps = 6;
    for (int step = 0; step <= kSteps && least_height < room_.height; ++step) {
      TableLayout layout(measured_, room_.width,
                         largest - (largest - sizes_.least) * step / kSteps);
      if (height_on_one_page(layout) <= room_.height) return layout;
    }
    return {measured_, room_.width, std::min(largest, std::max(sizes_.least, 10.0))};
  }

  bool has_games() const {
    return std::ranges::count(table_.columns, ColumnRole::Game, &ReportColumn::role) > 0;
  }
  double title_height() const { return sizes_.title * 1.9; }
  static Style remark_style(const TableLayout& layout) { return {layout.size() * 0.9}; }

  double tail_height(const TableLayout& layout) const {
    const auto height = [this](const std::string& text, const Style& style) {
      return text.empty() ? 0 : set_text(text, style, room_.width, 1e9).height() + style.size / 2;
    };
    double total = height(table_.legend, kLegendStyle) + (has_games() ? kKeyHeight + 4 : 0);
    for (const std::string& remark : table_.remarks) total += height(remark, remark_style(layout));
    return total + 1;
  }

  double height_on_one_page(const TableLayout& layout) const {
    return title_height() + layout.height() + tail_height(layout);
  }

  void add_head(const std::string& title) {
    Area area = flow_.take(title_height());
    write(flow_.page(), title, area.take_bottom(sizes_.title * 1.4), {sizes_.title, Face::Bold});
    if (!table_.rows.empty())
      layout_.draw_header(flow_.page(), flow_.take(layout_.header_height()));
  }

  void add_tail() {
    if (table_.rows.empty()) flow_.add_paragraph(tr("None so far."), {});
    for (const std::string& remark : table_.remarks)
      flow_.add_paragraph(remark, remark_style(layout_));
    if (table_.rows.empty()) return;
    if (has_games())
      draw_key_to_marks(flow_.page(), flow_.take(kKeyHeight + 4).take_bottom(kKeyHeight));
    flow_.add_paragraph(table_.legend, kLegendStyle);
  }

  Flow& flow_;
  const ReportTable& table_;
  const MeasuredTable& measured_;
  Orientation orientation_;
  Area room_;
  TypeSizes sizes_;
  TableLayout layout_;
};

}  // namespace

// Upright if it can be, or else sideways, or else in several parts.
void add_table(Flow& flow, const ReportTable& table) {
  const auto fits = [&](const MeasuredTable& measured, Orientation orientation) {
    return measured.size_for_least(flow.room_on_new_page(orientation).width) >=
           sizes_for(table.read_from).least;
  };
  const MeasuredTable whole(table);
  if (table.read_from != ReadFrom::Hall && fits(whole, Orientation::Portrait))
    return TablePages(flow, table, whole, Orientation::Portrait).add();

  std::vector<ReportTable> parts{table};
  const auto fits_sideways = [&](const ReportTable& part) {
    return fits(MeasuredTable(part), Orientation::Landscape);
  };
  while (!std::ranges::all_of(parts, fits_sideways)) {
    std::vector<ReportTable> more = table.in_parts(parts.size() + 1);
    if (more.size() == parts.size()) break;
    parts = std::move(more);
  }
  for (const ReportTable& part : parts)
    TablePages(flow, part, MeasuredTable(part), Orientation::Landscape).add();
}

}  // namespace sakkok::paper
