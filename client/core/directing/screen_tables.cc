#include "client/core/directing/screen_tables.h"

#include <algorithm>

#include "documents/captions.h"

namespace sakkok::client {
namespace {

// "1.5 · 2. Red: 3, 5, 9"
std::string round_cell(const ReportCell& points, const ReportCell& game) {
  const auto* number = std::get_if<double>(&points);
  const auto* note = std::get_if<std::string>(&game);
  return (number != nullptr ? number_caption(*number) + " · " : "") +
         (note != nullptr ? *note : "");
}

}  // namespace

ReportTable standings_on_screen(const api::Standings& standings) {
  ReportTable table = standings_table(standings);
  const auto club =
      std::ranges::find(table.columns, "club", &ReportColumn::key) - table.columns.begin();
  table.columns.erase(table.columns.begin() + club);
  for (auto& cells : table.rows) cells.erase(cells.begin() + club);
  return table;
}

ReportTable crosstable_on_screen(const api::Standings& standings) {
  const ReportTable whole = crosstable(standings);
  ReportTable table{.columns = {whole.columns[0], whole.columns[1], whole.columns.back()},
                    .legend = whole.legend};
  for (const auto& cells : whole.rows) table.rows.push_back({cells[0], cells[1], cells.back()});
  for (std::size_t at = 2; at + 1 < whole.columns.size(); at += 2) {
    table.columns.push_back({whole.columns[at].key, whole.columns[at].title});
    for (std::size_t row = 0; row < whole.rows.size(); ++row) {
      table.rows[row].emplace_back(round_cell(whole.rows[row][at], whole.rows[row][at + 1]));
    }
  }
  return table;
}

}  // namespace sakkok::client
