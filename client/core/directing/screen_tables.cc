#include "client/core/directing/screen_tables.h"

#include <algorithm>

namespace sakkok::client {

ReportTable standings_on_screen(const api::Standings& standings) {
  ReportTable table = readable_standings(standings);
  const auto club =
      std::ranges::find(table.columns, "club", &ReportColumn::key) - table.columns.begin();
  table.columns.erase(table.columns.begin() + club);
  for (auto& cells : table.rows) cells.erase(cells.begin() + club);
  return table;
}

}  // namespace sakkok::client
