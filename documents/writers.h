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

std::string chart_svg(const PlaceChart& chart);

}  // namespace sakkok
