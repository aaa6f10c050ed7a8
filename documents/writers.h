#pragma once

#include <string>
#include <string_view>

#include "documents/report.h"

// One function for each kind of file. Callers outside this folder use formats.h.
namespace sakkok {

struct CsvDialect {
  char separator;
  char decimal_mark;
};
std::string write_csv(const ReportTable& table, CsvDialect dialect);
std::string write_json(const Report& report);
std::string write_xlsx(const Report& report);
std::string write_html(const Report& report);

std::string escape_html(std::string_view text);
// A whole page, with its style sheet inside. `body` is HTML, `title` is text.
std::string html_page(std::string_view title, std::string_view body);
std::string chart_svg(const PlaceChart& chart);

}  // namespace sakkok
