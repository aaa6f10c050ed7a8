#pragma once

#include <optional>

#include "client/gui/common/table.h"
#include "documents/report.h"

namespace sakkok::gui {

// Shows a table that could be exported, with its own columns.
void show_report(const Table& table, const ReportTable& report,
                 std::optional<std::size_t> highlighted_row = {});

}  // namespace sakkok::gui
