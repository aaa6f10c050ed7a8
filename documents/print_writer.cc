#include <algorithm>
#include <utility>

#include "base/translate.h"
#include "documents/formats.h"
#include "documents/html_parts.h"

namespace sakkok {
namespace {

// In millimetres, at the printed size.
int height_of_row(const ReportTable& table, const std::vector<std::string>& cells) {
  int lines_below = 0;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (!stands_below(table.columns[at]) || cells[at].empty()) continue;
    lines_below = std::max(lines_below, cells[at].find(": ") == std::string::npos ? 1 : 2);
  }
  return 6 + 4 * lines_below;
}

// The window's printing repeats no header, so a long table goes in parts of a page, each kept
// whole. `room` is for the rows of the first part, and `page` for those of the others.
std::string printed_section(const ReportTable& table, int room, int page) {
  std::vector<std::string> parts(1);
  for (const auto& cells : table.shown_rows()) {
    const int height = height_of_row(table, cells);
    if (height > room) {
      parts.emplace_back();
      room = page;
    }
    room -= height;
    parts.back() += html_row(table, cells, Medium::WindowPrinting);
  }
  std::string html;
  for (const std::string& rows : parts) {
    html += kept_whole(html_title(html.empty() ? table.title : tr("{}, continued", table.title)) +
                       html_table(table, rows, Medium::WindowPrinting) +
                       (&rows == &parts.back() ? html_legend(table) : ""));
  }
  return html;
}

}  // namespace

bool prints_sideways(const Report& report) { return std::ranges::any_of(report.tables, is_wide); }

std::string printable_report(const Report& report) {
  // Millimetres of A4 that are left for rows, and what the report's heading takes of the first
  // page.
  const int page = prints_sideways(report) ? 154 : 236;
  constexpr int kHeading = 36;
  int room = page - kHeading;
  // At the end, the chain could get a page to itself.
  std::string body = html_heading(report) + "<small>" + html_chain(report) + "</small>";
  for (const ReportTable& table : report.tables) {
    for (const ReportTable& part : in_page_widths(table)) {
      body += printed_section(part, std::exchange(room, page), page);
    }
  }
  return body;
}

}  // namespace sakkok
