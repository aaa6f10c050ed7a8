// A report's table in HTML, for an exported file and for the club's web pages.
#pragma once

#include <string>
#include <vector>

#include "documents/html.h"
#include "documents/report.h"

namespace sakkok {

// The place on a mark of the army's colour, and the styles that such marks need.
Html html_mark(std::optional<Army> army, int place = 0);
std::string styles_of_marks();

struct HtmlTableOptions {
  // For each row, where the cell of that column leads. Empty is nowhere.
  std::vector<std::string> links;
  std::string linked_column = "name";
  // The keys of the columns that get the class "minor", for a narrow screen to leave out.
  std::vector<std::string> minor_columns;
  bool has_tooltips = true;
};

// Its rows stay apart, so that a long table can be cut into pages.
struct HtmlTable {
  explicit HtmlTable(const ReportTable& table, const HtmlTableOptions& options = {});
  Html whole() const { return with_rows(0, rows.size()); }
  Html with_rows(std::size_t first, std::size_t end) const;

  Html before;
  std::vector<Html> rows;
  Html after;
};

}  // namespace sakkok
