#pragma once

#include <span>

#include "api/accounts.h"
#include "api/results.h"
#include "documents/report.h"

// Lists of people, in the current language.
namespace sakkok {

// By rating, and then by name. Partners stand together.
ReportTable start_list(const api::Championship& championship);
// Everybody in the round by name, with his table and army.
ReportTable where_to_sit(const api::Round& round);
// Without the anonymous.
ReportTable member_list(std::span<const api::Account> members);

// For people: a column in which nobody has anything is only in the way.
ReportTable without_empty_columns(ReportTable table);

}  // namespace sakkok
