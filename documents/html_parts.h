#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "documents/report.h"

// The pieces of a report in HTML, which the web page and the printed report share.
namespace sakkok {

// The window's printing knows no style sheets.
enum class Medium { Browser, WindowPrinting };

bool is_wide(const ReportTable& table);
// A page is narrow, so it has the club under the name too.
bool stands_below(const ReportColumn& column);
// A crosstable of many rounds is cut into several, each with the names and the points.
std::vector<ReportTable> in_page_widths(const ReportTable& table);

std::string kept_whole(std::string_view html);
std::string html_row(const ReportTable& table, const std::vector<std::string>& cells,
                     Medium medium);
std::string html_title(std::string_view title);
// `rows` is HTML, from html_row().
std::string html_table(const ReportTable& table, std::string_view rows, Medium medium);
std::string html_legend(const ReportTable& table);
std::string html_heading(const Report& report);
std::string html_chain(const Report& report);

}  // namespace sakkok
