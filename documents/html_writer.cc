#include "base/embedded_file.h"
#include "base/translate.h"
#include "documents/html_parts.h"
#include "documents/writers.h"

namespace sakkok {
std::span<const EmbeddedFile> export_styles();
}

namespace sakkok {
namespace {

std::string browser_section(const ReportTable& table) {
  std::string rows;
  for (const auto& cells : table.shown_rows()) rows += html_row(table, cells, Medium::Browser);
  return html_title(table.title) + html_table(table, rows, Medium::Browser) + html_legend(table);
}

}  // namespace

std::string html_page(std::string_view title, std::string_view body) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>
{}</style>
</head>
<body>
{}</body>
</html>
)",
                     language_tag(current_language()), escape_html(title),
                     export_styles().front().content, body);
}

std::string write_html(const Report& report) {
  std::string body = html_heading(report);
  for (const ReportTable& table : report.tables) {
    for (const ReportTable& part : in_page_widths(table)) body += browser_section(part);
    if (report.chart && &table == &report.tables.front()) {
      body += html_title(tr("Places by round")) + chart_svg(*report.chart);
    }
  }
  body += fmt::format("<footer>{}<p>{}</p></footer>\n", html_chain(report),
                      escape_html(tr("Made with Sakkok. The games were invented by Nagy Sándor.")));
  return html_page(report.title, body);
}

}  // namespace sakkok
