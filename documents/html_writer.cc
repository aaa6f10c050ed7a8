#include <fmt/format.h>

#include <algorithm>

#include "base/embedded_file.h"
#include "base/translate.h"
#include "documents/drawing/output.h"
#include "documents/paper/marks.h"
#include "documents/paper/paper.h"
#include "documents/writers.h"
#include "engine/rules/names.h"
#include "engine/rules/notation.h"

namespace sakkok {
std::span<const EmbeddedFile> export_styles();
}

namespace sakkok {
namespace {

using drawing::escape_markup;

std::string styles_of_marks() {
  std::string css;
  for (const Army army : kArmies) {
    const paper::ArmyLook& look = paper::kArmyLooks[army];
    css += fmt::format(".{} {{ background: #{:06x}; color: #{:06x}; border-radius: {}; }}\n",
                       army_text(army), look.fill, look.digit, look.is_round ? "50%" : "0");
  }
  return css;
}

std::string html_mark(std::optional<Army> army, int place) {
  if (!army) return {};
  return fmt::format(R"(<span class="mark {}" title="{}">{}</span>)", army_text(*army),
                     army_name(*army), place == 0 ? "&nbsp;" : std::to_string(place));
}

std::string html_small_print(std::string_view text) {
  return text.empty() ? "" : "<small>" + escape_markup(text) + "</small>";
}

std::string_view html_class(const ReportColumn& column) {
  if (column.role == ColumnRole::Total) return R"( class="number total")";
  if (column.role == ColumnRole::Game) return R"( class="game")";
  return column.is_numeric() ? R"( class="number")" : "";
}

std::string html_row(const ReportTable& table, const std::vector<ReportCell>& cells,
                     const std::vector<std::string>& shown) {
  std::string html = "<tr>";
  for (std::size_t at = 0; at < cells.size(); ++at) {
    html += fmt::format("<td{}", html_class(table.columns[at]));
    const auto* seat = std::get_if<SeatCell>(&cells[at]);
    if (seat != nullptr && !seat->story.empty())
      html += fmt::format(R"( title="{}")", escape_markup(seat->story));
    html += ">" + (seat != nullptr ? html_mark(seat->army, seat->place) : "");
    html += escape_markup(shown[at]);
    if (seat != nullptr)
      html += html_small_print(seat->opponents) + html_small_print(seat->points ? seat->text : "");
    if (at + 1 < cells.size() && table.columns[at + 1].role == ColumnRole::Note)
      html += html_small_print(shown[++at]);
    html += "</td>";
  }
  return html + "</tr>\n";
}

std::string html_title(std::string_view title) { return "<h2>" + escape_markup(title) + "</h2>\n"; }

std::string html_table(const ReportTable& table) {
  std::string html = html_title(table.title);
  if (table.rows.empty()) return html + "<p>" + escape_markup(tr("None so far.")) + "</p>\n";
  html += fmt::format(R"(<div class="scroll{}"><table><thead><tr>)",
                      table.read_from == ReadFrom::Desk ? "" : " wall");
  for (const ReportColumn& column : table.columns) {
    if (column.role == ColumnRole::Note) continue;
    html += fmt::format("<th{}>{}{}</th>", html_class(column), html_mark(column.army, 0),
                        escape_markup(column.title));
  }
  html += "</tr></thead><tbody>\n";
  for (std::size_t row = 0; const auto& shown : table.shown_rows())
    html += html_row(table, table.rows[row++], shown);
  html += "</tbody></table></div>\n";
  for (const std::string& remark : table.remarks)
    html += R"(<p class="remark">)" + escape_markup(remark) + "</p>\n";
  if (!table.legend.empty())
    html += R"(<p class="legend">)" + escape_markup(table.legend) + "</p>\n";
  return html;
}

// A browser that prints cuts off what does not fit across.
std::string html_part(const ReportTable& table) {
  constexpr std::size_t kMostRounds = 11;
  const std::size_t rounds =
      std::ranges::count(table.columns, ColumnRole::Game, &ReportColumn::role);
  std::string html;
  for (const ReportTable& part : table.in_parts((rounds + kMostRounds - 1) / kMostRounds))
    html += html_table(part);
  return html;
}

std::string html_part(const Illustrations& illustrations) {
  std::string html;
  for (const auto& [caption, picture] : illustrations.items) {
    html += fmt::format("<figure>{}<figcaption>{}</figcaption></figure>\n",
                        drawing::inline_svg(*picture), escape_markup(caption));
  }
  return html;
}

std::string html_heading(const Report& report) {
  std::vector<std::string> facts(report.facts.size());
  std::ranges::transform(report.facts, facts.begin(), escape_markup);
  return fmt::format(
      "{}<h1>{}</h1>\n<p class=\"facts\">{}</p>\n",
      report.stationery.logo.empty() ? "" : R"(<svg class="logo"><use href="#logo"/></svg>)",
      escape_markup(report.title), fmt::to_string(fmt::join(facts, "<br>")));
}

std::string html_footer(const Report& report) {
  const std::string chain =
      report.chain_head.empty()
          ? ""
          : "<p>" + escape_markup(tr("Audit chain: {}", report.chain_head)) + "</p>";
  return fmt::format(
      "<footer>{}<p>{}</p></footer>\n", chain,
      escape_markup(tr("Made with Sakkok. The games were invented by Nagy Sándor.")));
}

}  // namespace

std::string write_html(const Report& report) {
  std::string flowing;
  std::string sheets;
  for (const ReportPart& part : report.parts_to_read()) {
    const bool is_first = flowing.empty();
    if (const auto* table = std::get_if<ReportTable>(&part)) flowing += html_part(*table);
    if (const auto* pictures = std::get_if<Illustrations>(&part)) flowing += html_part(*pictures);
    if (is_first && report.chart)
      flowing += html_title(tr("Places by round")) + chart_svg(*report.chart);
    for (const drawing::Page& page : paper::own_pages(part, report))
      sheets += R"(<div class="sheet">)" + drawing::inline_svg(page) + "</div>\n";
  }
  if (!flowing.empty()) flowing = html_heading(report) + flowing + html_footer(report);
  return fmt::format(R"(<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>
{}{}</style>
</head>
<body>
{}{}{}</body>
</html>
)",
                     language_tag(current_language()), escape_markup(report.title),
                     export_styles().front().content, styles_of_marks(),
                     drawing::inline_svg_logo(report.stationery.logo), flowing, sheets);
}

}  // namespace sakkok
