#include "documents/html_table.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/translate.h"
#include "documents/paper/marks.h"
#include "engine/rules/names.h"
#include "engine/rules/notation.h"

namespace sakkok {
namespace {

Html html_small_print(std::string_view text) {
  return text.empty() ? Html() : html("<small>{}</small>", text);
}

Html html_class(const ReportColumn& column, const HtmlTableOptions& options) {
  std::vector<std::string_view> names;
  if (column.is_numeric()) names.emplace_back("number");
  if (column.role == ColumnRole::Total) names.emplace_back("total");
  if (column.role == ColumnRole::Game) names.emplace_back("game");
  if (std::ranges::count(options.minor_columns, column.key) > 0) names.emplace_back("minor");
  return names.empty() ? Html() : html(R"( class="{}")", fmt::to_string(fmt::join(names, " ")));
}

Html html_row(const ReportTable& table, std::size_t row, const std::vector<std::string>& shown,
              const HtmlTableOptions& options) {
  const std::vector<ReportCell>& cells = table.rows[row];
  const std::string link = row < options.links.size() ? options.links[row] : "";
  Html line;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const ReportColumn& column = table.columns[at];
    Html attributes = html_class(column, options);
    Html content = column.key == options.linked_column && !link.empty()
                       ? html(R"(<a href="{}">{}</a>)", link, shown[at])
                       : html("{}", shown[at]);
    if (const auto* seat = std::get_if<SeatCell>(&cells[at])) {
      if (options.has_tooltips && !seat->story.empty())
        attributes += html(R"( title="{}")", seat->story);
      content = html_mark(seat->army, seat->place) + content + html_small_print(seat->opponents) +
                html_small_print(seat->points ? seat->text : "");
    }
    if (at + 1 < cells.size() && table.columns[at + 1].role == ColumnRole::Note)
      content += html_small_print(shown[++at]);
    line += html("<td{}>{}</td>", attributes, content);
  }
  return html("<tr>{}</tr>\n", line);
}

}  // namespace

Html html_mark(std::optional<Army> army, int place) {
  if (!army) return {};
  return html(R"(<span class="mark {}" title="{}">{}</span>)", army_text(*army), army_name(*army),
              place == 0 ? html("&nbsp;") : html("{}", place));
}

std::string styles_of_marks() {
  std::string css;
  for (const Army army : kArmies) {
    const paper::ArmyLook& look = paper::kArmyLooks[army];
    css += fmt::format(".{} {{ background: #{:06x}; color: #{:06x}; border-radius: {}; }}\n",
                       army_text(army), look.fill, look.digit, look.is_round ? "50%" : "0");
  }
  return css;
}

HtmlTable::HtmlTable(const ReportTable& table, const HtmlTableOptions& options)
    : before(html("<h2>{}</h2>\n", table.title)) {
  if (table.rows.empty()) {
    after = html("<p>{}</p>\n", tr("None so far."));
    return;
  }
  before += html(R"(<div class="scroll{}"><table><thead><tr>)",
                 table.read_from == ReadFrom::Desk ? "" : " wall");
  for (const ReportColumn& column : table.columns) {
    if (column.role == ColumnRole::Note) continue;
    before +=
        html("<th{}>{}{}</th>", html_class(column, options), html_mark(column.army), column.title);
  }
  before += html("</tr></thead><tbody>\n");
  for (const auto& shown : table.shown_rows())
    rows.push_back(html_row(table, rows.size(), shown, options));
  after = html("</tbody></table></div>\n");
  for (const std::string& remark : table.remarks)
    after += html("<p class=\"remark\">{}</p>\n", remark);
  if (!table.legend.empty()) after += html("<p class=\"legend\">{}</p>\n", table.legend);
}

Html HtmlTable::with_rows(std::size_t first, std::size_t end) const {
  Html table = before;
  for (std::size_t row = first; row < end; ++row) table += rows[row];
  return table + after;
}

}  // namespace sakkok
