#include <fmt/format.h>

#include <algorithm>

#include "base/embedded_file.h"
#include "base/translate.h"
#include "documents/drawing/output.h"
#include "documents/html_table.h"
#include "documents/paper/paper.h"
#include "documents/writers.h"

namespace sakkok {
std::span<const EmbeddedFile> export_styles();
}

namespace sakkok {
namespace {

using drawing::escape_markup;

std::string html_title(std::string_view title) { return "<h2>" + escape_markup(title) + "</h2>\n"; }

// A browser that prints cuts off what does not fit across.
std::string html_part(const ReportTable& table) {
  constexpr std::size_t kMostRounds = 11;
  const std::size_t rounds =
      std::ranges::count(table.columns, ColumnRole::Game, &ReportColumn::role);
  std::string html;
  for (const ReportTable& part : table.in_parts((rounds + kMostRounds - 1) / kMostRounds))
    html += HtmlTable(part).whole().markup;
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
