#pragma once

#include "api/results.h"
#include "documents/report.h"

// What goes into the papers that are not tables. paper/ lays them out.
namespace sakkok {

TableForms table_forms(TableForms::Kind kind, const api::Round& round, Variant game);

// For all who have played, down to that rank if it is not 0, and for all who have won a prize.
Diplomas diplomas_of(const api::Championship& championship, const api::Standings& standings,
                     const api::Rankings& rankings, int last_rank);
// For a mail merge.
ReportTable diplomas_table(const Diplomas& diplomas);

}  // namespace sakkok
