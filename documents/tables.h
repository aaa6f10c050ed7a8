#pragma once

#include <span>
#include <string_view>

#include "api/disputes.h"
#include "api/results.h"
#include "documents/report.h"

// The tables that are exported and that the window shows, in the current language.
namespace sakkok {

// These two have one row for each of the standings' rows, in their order.
ReportTable standings_table(const api::Standings& standings);
ReportTable crosstable(const api::Standings& standings);

// One row for each table, and then one for each bye.
ReportTable seating_table(const api::Round& round);
ReportTable rulings_table(std::span<const api::LoggedRuling> rulings, std::string_view time_zone);
ReportTable season_table(const api::SeasonStandings& season);

// Nothing before the second round.
std::optional<PlaceChart> place_chart(const api::Standings& standings);

}  // namespace sakkok
