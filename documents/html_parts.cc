#include "documents/html_parts.h"

#include <algorithm>

#include "base/translate.h"
#include "documents/writers.h"

namespace sakkok {
namespace {

// Alignment, weight and rules are in attributes and tags, which both media know.
std::string html_header_cell(const ReportColumn& column) {
  constexpr PerArmy<std::string_view> kClasses{{"red", "white", "green", "dark"}};
  const std::string dot =
      column.army ? fmt::format(R"(<span class="{}"></span>)", kClasses[*column.army]) : "";
  return fmt::format(R"(<th align="{}">{}{}</th>)",
                     column.role == ColumnRole::Text ? "left" : "right", dot,
                     escape_html(column.title));
}

// What follows a colon gets a line of its own, which keeps a crosstable narrow.
std::string html_note(std::string_view note) {
  if (note.empty()) return {};
  std::string html = escape_html(note);
  if (const std::size_t colon = html.find(": "); colon != std::string::npos) {
    html.replace(colon, 2, "<br>");
  }
  return "<br><small>" + html + "</small>";
}

}  // namespace

bool is_wide(const ReportTable& table) { return table.columns.size() > 10; }

std::string kept_whole(std::string_view html) {
  return fmt::format(R"(<div style="page-break-inside:avoid">{}</div>)", html);
}

bool stands_below(const ReportColumn& column) {
  return column.role == ColumnRole::Note || column.key == "club";
}

std::vector<ReportTable> in_page_widths(const ReportTable& table) {
  constexpr std::size_t kMostRounds = 9;
  constexpr std::size_t kLeading = 2;
  if (table.key != "crosstable" || table.rows.empty()) return {table};
  const std::size_t rounds = (table.columns.size() - kLeading) / 2;
  const std::size_t count = std::max<std::size_t>(1, (rounds + kMostRounds - 1) / kMostRounds);
  std::vector<ReportTable> parts(count, table);
  for (std::size_t index = 0; index < count; ++index) {
    const auto keep_its_rounds = [&](auto& cells) {
      const auto at = [&](std::size_t part) {
        return cells.begin() + kLeading + 2 * (rounds * part / count);
      };
      cells.erase(at(index + 1), at(count));
      cells.erase(at(0), at(index));
    };
    keep_its_rounds(parts[index].columns);
    std::ranges::for_each(parts[index].rows, keep_its_rounds);
    if (count > 1) parts[index].title += fmt::format(" ({}/{})", index + 1, count);
  }
  return parts;
}

std::string html_row(const ReportTable& table, const std::vector<std::string>& cells,
                     Medium medium) {
  constexpr std::size_t kLongestUnbroken = 24;
  std::string html = R"(<tr valign="top">)";
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const ColumnRole role = table.columns[index].role;
    html += fmt::format("<td{}{}>", role == ColumnRole::Text ? "" : R"( align="right")",
                        cells[index].size() <= kLongestUnbroken ? " nowrap" : "");
    std::string content = escape_html(cells[index]);
    if (role == ColumnRole::Total) content = fmt::format("<b>{}</b>", content);
    if (index + 1 < cells.size() && stands_below(table.columns[index + 1])) {
      content += html_note(cells[++index]);
    }
    if (medium == Medium::WindowPrinting) content = kept_whole(content);
    html += content + "</td>";
  }
  return html + "</tr>\n";
}

std::string html_title(std::string_view title) { return "<h2>" + escape_html(title) + "</h2>\n"; }

std::string html_table(const ReportTable& table, std::string_view rows, Medium medium) {
  if (rows.empty()) return "<p>" + escape_html(tr("None so far.")) + "</p>\n";
  const std::string_view table_attributes =
      medium == Medium::Browser ? ""
                                : R"( width="100%" border="1" cellspacing="0" cellpadding="3")";
  std::string html = fmt::format(R"(<div class="scroll{}"><table{}><thead><tr>)",
                                 is_wide(table) ? " wide" : "", table_attributes);
  for (const ReportColumn& column : table.columns) {
    if (!stands_below(column)) html += html_header_cell(column);
  }
  return fmt::format("{}</tr></thead><tbody>\n{}</tbody></table></div>\n", html, rows);
}

std::string html_legend(const ReportTable& table) {
  if (table.rows.empty() || table.legend.empty()) return {};
  return "<p class=\"legend\">" + escape_html(table.legend) + "</p>\n";
}

std::string html_heading(const Report& report) {
  std::string facts;
  for (const std::string& fact : report.facts) {
    facts += (facts.empty() ? "" : "<br>") + escape_html(fact);
  }
  return fmt::format("<h1>{}</h1>\n<p class=\"facts\">{}</p>\n", escape_html(report.title), facts);
}

std::string html_chain(const Report& report) {
  if (report.chain_head.empty()) return {};
  return "<p>" + escape_html(tr("Audit chain: {}", report.chain_head)) + "</p>";
}

std::string escape_html(std::string_view text) {
  std::string html;
  for (const char mark : text) {
    switch (mark) {
      case '&': html += "&amp;"; break;
      case '<': html += "&lt;"; break;
      case '>': html += "&gt;"; break;
      case '"': html += "&quot;"; break;
      default: html += mark;
    }
  }
  return html;
}

}  // namespace sakkok
