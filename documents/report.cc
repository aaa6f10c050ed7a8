#include "documents/report.h"

#include <algorithm>
#include <cmath>

#include "documents/captions.h"

namespace sakkok {

int ReportTable::decimals(std::size_t column) const {
  int needed = 0;
  for (const auto& row : rows) {
    if (const double* number = std::get_if<double>(&row[column])) {
      const long long hundredths = std::llround(*number * 100);
      needed = std::max(needed, hundredths % 10 != 0 ? 2 : hundredths % 100 != 0 ? 1 : 0);
    }
  }
  return needed;
}

std::vector<std::vector<std::string>> ReportTable::shown_rows() const {
  std::vector<std::vector<std::string>> shown(rows.size());
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const int places = decimals(column);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const auto* number = std::get_if<double>(&rows[row][column]);
      const auto* text = std::get_if<std::string>(&rows[row][column]);
      shown[row].push_back(number ? number_caption(*number, places) : text ? *text : "");
    }
  }
  return shown;
}

}  // namespace sakkok
