#include "client/gui/club/report_view.h"

#include <wx/wx.h>

#include <algorithm>

#include "client/gui/common/text.h"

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

}  // namespace

void show_report(const Table& table, const ReportTable& report,
                 std::optional<std::size_t> highlighted_row) {
  std::vector<Row> rows;
  for (std::vector<std::string>& cells : report.shown_rows()) {
    for (std::size_t at = 0; at < cells.size(); ++at) {
      const bool is_note = report.columns.at(at).role == ColumnRole::Note;
      if (is_note && !cells[at].empty()) cells[at] = "(" + cells[at] + ")";
    }
    rows.push_back({.cells = std::move(cells), .highlighted = highlighted_row == rows.size()});
  }

  std::vector<Column> columns;
  for (const ReportColumn& column : report.columns) {
    const int width = width_for_cells(*table.window(), rows, columns.size());
    // A note stands right after the column that it explains: it needs no title of its own, and the
    // spare room comes after it.
    const bool is_note = column.role == ColumnRole::Note;
    const bool grows =
        is_note ? std::exchange(columns.back().grows, false) : column.role == ColumnRole::Text;
    columns.push_back(
        {.title = is_note ? "" : column.title,
         .width = width,
         .numeric = column.role == ColumnRole::Number || column.role == ColumnRole::Total,
         .grows = grows});
  }
  table.set_columns(std::move(columns));
  table.set_rows(std::move(rows));
}

}  // namespace sakkok::gui
