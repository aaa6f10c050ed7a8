#include "client/gui/club/report_view.h"

#include <wx/wx.h>

#include <algorithm>

#include "client/gui/common/table_pictures.h"
#include "client/gui/common/text.h"
#include "client/gui/paper/page_image.h"
#include "documents/paper/marks.h"

namespace sakkok::gui {
namespace {

// Measuring is slow and a table may be long, so only the few longest texts are measured.
int width_for_cells(const wxWindow& table, const std::vector<Row>& rows, std::size_t column) {
  constexpr std::size_t kMeasured = 8;
  constexpr int kMargins = 18;
  constexpr int kWidest = 320;
  std::vector<std::string_view> texts;
  texts.reserve(rows.size());
  for (const Row& row : rows) texts.push_back(row.cells.at(column));
  std::ranges::sort(texts, std::greater(), &std::string_view::size);
  texts.resize(std::min(texts.size(), kMeasured));

  const wxFont bold = font(Font::Strong);
  int widest = 0;
  for (const std::string_view text : texts) {
    wxSize extent;
    table.GetTextExtent(to_wx(text), &extent.x, &extent.y, nullptr, nullptr, &bold);
    widest = std::max(widest, table.ToDIP(extent.x));
  }
  return std::min(widest + kMargins, kWidest);
}

// Each army's mark, with no place and with each of the four.
constexpr int kMarksOfAnArmy = 5;
constexpr int kMarkWidth = 24;
// Nine rounds of a crosstable fit a small screen. The pointer tells what is cut off.
constexpr int kLeastGameWidth = 72;
constexpr int kWidthOfAllGames = 9 * 96;
constexpr int kNameWidthBesideGames = 130;

wxImage mark_image(int picture, int side) {
  drawing::Page page{20, 20};
  // A light rim, without which Dark's mark would vanish in the dark theme.
  const Army army = kArmies.at(picture / kMarksOfAnArmy);
  if (army == Army::Dark)
    page.add(drawing::Shape{drawing::Outline::box(page.area().inset(1, 1)), drawing::kWhiteInk});
  paper::draw_mark(page, army, picture % kMarksOfAnArmy, page.area().centre(), 17);
  return page_image(page, side / page.width, {}, drawing::Ground::Clear);
}

CellPictures pictures_of(const ReportTable& report) {
  CellPictures pictures{.draw = mark_image};
  for (std::size_t row = 0; row < report.rows.size(); ++row) {
    for (std::size_t column = 0; column < report.columns.size(); ++column) {
      const auto* seat = std::get_if<SeatCell>(&report.rows[row][column]);
      if (seat == nullptr) continue;
      pictures.rows.resize(report.rows.size(),
                           std::vector<CellPictures::Cell>(report.columns.size()));
      pictures.rows[row][column].tip = seat->story;
      if (!seat->army) continue;
      pictures.rows[row][column].picture =
          index_of(*seat->army) * kMarksOfAnArmy + std::clamp(seat->place, 0, kMarksOfAnArmy - 1);
      pictures.count = kArmies.size() * kMarksOfAnArmy;
    }
  }
  return pictures;
}

}  // namespace

void show_report(const Table& table, const ReportTable& report,
                 std::optional<std::size_t> highlighted_row) {
  std::vector<Row> rows;
  for (std::vector<std::string>& cells : report.shown_rows()) {
    for (std::size_t at = 0; at < cells.size(); ++at) {
      const bool is_note = report.columns.at(at).role == ColumnRole::Note;
      if (is_note && !cells[at].empty()) cells[at] = "(" + cells[at] + ")";
      const auto* seat = std::get_if<SeatCell>(&report.rows[rows.size()][at]);
      if (seat != nullptr && seat->points && !seat->text.empty()) cells[at] += " " + seat->text;
    }
    rows.push_back({.cells = std::move(cells), .highlighted = highlighted_row == rows.size()});
  }

  CellPictures pictures = pictures_of(report);
  const auto games =
      static_cast<int>(std::ranges::count(report.columns, ColumnRole::Game, &ReportColumn::role));
  std::vector<Column> columns;
  for (const ReportColumn& column : report.columns) {
    int width = width_for_cells(*table.window(), rows, columns.size());
    if (column.army && pictures.count > 0) width += kMarkWidth;
    if (column.role == ColumnRole::Game) {
      width = std::max(kLeastGameWidth, std::min(width, kWidthOfAllGames / games));
    } else if (games > 0) {
      width = std::min(width, kNameWidthBesideGames);
    }
    // A note stands right after the column that it explains: it needs no title of its own, and the
    // spare room comes after it.
    const bool is_note = column.role == ColumnRole::Note;
    const bool grows =
        is_note ? std::exchange(columns.back().grows, false) : column.role == ColumnRole::Text;
    columns.push_back({.title = is_note ? "" : column.title,
                       .width = width,
                       .numeric = column.is_numeric(),
                       .grows = grows});
  }
  table.set_columns(std::move(columns));
  table.set_rows(std::move(rows));
  set_cell_pictures(table, std::move(pictures));
}

}  // namespace sakkok::gui
