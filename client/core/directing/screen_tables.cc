#include "client/core/directing/screen_tables.h"

namespace sakkok::client {

ReportTable standings_on_screen(const api::Standings& standings) {
  ReportTable table = readable_standings(standings);
  table.remove_column(table.column_index("club"));
  return table;
}

}  // namespace sakkok::client
