#include "documents/paper/table_layout.h"

#include <algorithm>
#include <numeric>

#include "documents/paper/marks.h"

namespace sakkok::paper {
namespace {

using namespace drawing;

// All of these are in the size of the type.
constexpr double kCellPadding = 0.4;
constexpr double kRowPadding = 0.25;
constexpr double kMarkSide = 1.2;
constexpr double kMarkRoom = 1.5;
constexpr double kLeastText = 8;
constexpr double kLongestUsualText = 14;
constexpr double kLongestTitleWord = 6;

Style cell_style(const ReportColumn& column, double size) {
  return {.size = size,
          .face = column.role == ColumnRole::Total ? Face::Bold : Face::Plain,
          .align = column.is_numeric() ? Align::Right : Align::Left};
}

Style small_print_style(const ReportColumn& column, double size) {
  Style style = cell_style(column, size * (column.role == ColumnRole::Game ? 0.66 : 0.76));
  style.face = Face::Plain;
  style.ink = kGreyInk;
  return style;
}

Style title_style(const ReportColumn& column, double size) {
  Style style = cell_style(column, size * 0.72);
  style.face = Face::Bold;
  return style;
}

// Right-aligned figures would run into the text that follows them.
double left_padding(const std::vector<MeasuredTable::Column>& columns, std::size_t column) {
  const bool follows_number =
      column > 0 && columns[column - 1].source.is_numeric() && !columns[column].source.is_numeric();
  return follows_number ? 2 * kCellPadding : kCellPadding;
}

MeasuredTable::Cell cell_to_set(const ReportCell& cell, std::string shown) {
  const auto* seat = std::get_if<SeatCell>(&cell);
  if (seat == nullptr) return {.text = std::move(shown)};
  if (seat->army && !seat->points) return {seat->army, seat->place, seat->text, seat->opponents};
  if (!seat->army && seat->story.empty()) return {.text = seat->text};
  // A round without a game has its reason where the opponents would be.
  const std::string gap = seat->opponents.empty() || seat->text.empty() ? "" : " ";
  return {seat->army, seat->place, seat->points ? std::move(shown) : "–",
          seat->opponents + gap + seat->text};
}

double total_of(const std::vector<MeasuredTable::Column>& columns,
                double MeasuredTable::Column::*width) {
  double total = 0;
  for (const MeasuredTable::Column& column : columns) total += column.*width;
  return total;
}

}  // namespace

MeasuredTable::MeasuredTable(const ReportTable& table)
    : read_from(table.read_from), rows(table.rows.size()) {
  std::vector<std::vector<std::string>> shown = table.shown_rows();
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    const bool is_note = column > 0 && table.columns[column].role == ColumnRole::Note;
    if (!is_note) columns.push_back({table.columns[column]});
    for (std::size_t row = 0; row < rows.size(); ++row) {
      if (is_note) {
        rows[row].back().small_print = std::move(shown[row][column]);
      } else {
        rows[row].push_back(cell_to_set(table.rows[row][column], std::move(shown[row][column])));
      }
    }
  }
  for (std::size_t column = 0; column < columns.size(); ++column) measure(column);
  // The four armies' columns are equally wide.
  for (Column& column : columns) {
    for (const Column& other : columns) {
      if (!column.source.army || !other.source.army) continue;
      column.least = std::max(column.least, other.least);
      column.usual = std::max(column.usual, other.usual);
      column.whole = std::max(column.whole, other.whole);
    }
  }
}

void MeasuredTable::measure(std::size_t column) {
  Column& measured = columns[column];
  const ReportColumn& source = measured.source;
  std::vector<double> widths{0};
  for (const std::vector<Cell>& cells : rows) {
    const Cell& cell = cells[column];
    widths.push_back(
        std::max((cell.army ? kMarkRoom : 0) + text_width(cell.text, cell_style(source, 1)),
                 text_width(cell.small_print, small_print_style(source, 1))));
  }
  std::ranges::sort(widths);
  const double title =
      (source.army ? kMarkRoom : 0) +
      std::min(kLongestTitleWord, source.role == ColumnRole::Game
                                      ? text_width(source.title, title_style(source, 1))
                                      : widest_word(source.title, title_style(source, 1)));
  const auto padded = [&](double width) {
    return std::max(width, title) + left_padding(columns, column) + kCellPadding;
  };
  measured.least = measured.usual = measured.whole = padded(widths.back());
  if (source.role != ColumnRole::Text) return;
  // One very long name must not make everybody's type small. If most are long, it is prose.
  std::erase_if(widths, [](double width) { return width > 2 * kLongestUsualText; });
  const bool is_prose = 2 * (widths.size() - 1) < rows.size();
  const double usual =
      is_prose ? 1.5 * kLongestUsualText : std::min(widths.back(), kLongestUsualText);
  measured.usual = padded(usual);
  measured.least = padded(std::min(usual, read_from == ReadFrom::Hall ? 6.5 : kLeastText));
}

double MeasuredTable::size_for_least(double width) const {
  return width / total_of(columns, &Column::least);
}

double MeasuredTable::size_for_usual(double width) const {
  return width / total_of(columns, &Column::usual);
}

TableLayout::TableLayout(const MeasuredTable& table, double width, double size)
    : table_(&table), size_(size) {
  share_width(width);
  for (std::size_t column = 0; column < widths_.size(); ++column)
    header_height_ = std::max(header_height_, set_title(column).height());
  header_height_ = std::max(header_height_, size) + 2 * kRowPadding * size;
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    double height = 0;
    for (std::size_t column = 0; column < widths_.size(); ++column)
      height = std::max(height, set_cell(row, column).height());
    row_heights_.push_back(height + 2 * kRowPadding * size);
  }
}

// Each stage is served before the next gets anything.
void TableLayout::share_width(double width) {
  using Column = MeasuredTable::Column;
  const std::vector<Column>& columns = table_->columns;
  widths_.assign(columns.size(), 0);
  const auto widen = [&](auto wanted) {
    double missing = 0;
    const auto lack = [&](std::size_t at) {
      return std::max(0.0, wanted(columns[at]) * size_ - widths_[at]);
    };
    for (std::size_t at = 0; at < columns.size(); ++at) missing += lack(at);
    if (missing <= 0) return;
    const double share = std::min(1.0, width / missing);
    for (std::size_t at = 0; at < columns.size(); ++at) widths_[at] += share * lack(at);
    width -= share * missing;
  };
  widen([](const Column& column) { return column.least; });
  widen([](const Column& column) { return column.usual; });
  widen([](const Column& column) { return std::min(column.whole, 2 * kLongestUsualText); });
  widen([](const Column& column) { return column.whole + 1; });
  const auto grows = [](const Column& column) { return !column.source.is_numeric(); };
  const auto growing = static_cast<double>(std::ranges::count_if(columns, grows));
  for (std::size_t at = 0; at < columns.size(); ++at) {
    if (grows(columns[at])) widths_[at] += width / growing;
  }
}

TableLayout::SetCell TableLayout::set_cell(std::size_t row, std::size_t column) const {
  const MeasuredTable::Cell& cell = table_->rows[row][column];
  const ReportColumn& source = table_->columns[column].source;
  const double width =
      widths_[column] - (left_padding(table_->columns, column) + kCellPadding) * size_;
  // A name is set small rather than tall. Prose may be tall, but not taller than a page.
  const bool is_name = source.key == "name" || source.key == "club" || source.army;
  const int most_lines = table_->read_from != ReadFrom::Desk ? 2 : is_name ? 4 : 30;
  const double most_height = size_ * kLineSpacing * most_lines;
  Style style = cell_style(source, size_);
  style.wraps_first = table_->read_from == ReadFrom::Hall;
  SetCell set{set_text(cell.text, style, width - (cell.army ? kMarkRoom * size_ : 0), most_height),
              set_text(cell.small_print, small_print_style(source, size_), width, most_height)};
  set.first_height = std::max(size_ * kLineSpacing, set.text.height());
  return set;
}

TextBlock TableLayout::set_title(std::size_t column) const {
  const ReportColumn& source = table_->columns[column].source;
  const double taken =
      left_padding(table_->columns, column) + kCellPadding + (source.army ? kMarkRoom : 0);
  return set_text(source.title, title_style(source, size_), widths_[column] - taken * size_,
                  5 * size_);
}

double TableLayout::height() const {
  return std::accumulate(row_heights_.begin(), row_heights_.end(), header_height_);
}

void TableLayout::draw_header(Page& page, const Area& area) const {
  Area rest = area.inset(0, kRowPadding * size_);
  for (std::size_t column = 0; column < widths_.size(); ++column) {
    Area cell = rest.take_left(widths_[column]);
    cell.take_left(left_padding(table_->columns, column) * size_);
    cell.take_right(kCellPadding * size_);
    const TextBlock title = set_title(column);
    cell = cell.take_bottom(std::max(title.height(), size_));
    if (const std::optional<Army> army = table_->columns[column].source.army)
      draw_mark(page, *army, 0, cell.take_left(kMarkSide * size_).centre(), 0.9 * size_);
    title.draw(page, cell);
  }
  page.line({area.x, area.bottom()}, {area.right(), area.bottom()}, kBlackInk, size_ / 10);
}

void TableLayout::draw_row(Page& page, std::size_t row, const Area& area) const {
  if (row % 2 == 1) page.fill(area.inset(0, size_ / 20), kBandInk);
  Area rest = area;
  for (std::size_t column = 0; column < widths_.size(); ++column) {
    const MeasuredTable::Cell& cell = table_->rows[row][column];
    const SetCell set = set_cell(row, column);
    Area place = rest.take_left(widths_[column]).inset(0, (area.height - set.height()) / 2);
    place.take_left(left_padding(table_->columns, column) * size_);
    place.take_right(kCellPadding * size_);
    Area first = place.take_top(set.first_height);
    if (cell.army) {
      draw_mark(page, *cell.army, cell.place, first.take_left(kMarkSide * size_).centre(),
                (cell.place == 0 ? 0.9 : 1.14) * size_);
      first.take_left((kMarkRoom - kMarkSide) * size_);
    }
    set.text.draw(page, first);
    set.small_print.draw(page, place);
  }
  page.line({area.x, area.bottom()}, {area.right(), area.bottom()}, kRuleInk, size_ / 30);
}

}  // namespace sakkok::paper
