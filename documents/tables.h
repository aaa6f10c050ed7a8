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
// Which of the standings' rounds each pair of the crosstable's columns is. They go by their shown
// numbers, and a replacement may have been played after later rounds.
std::vector<std::size_t> crosstable_order(const api::Standings& standings);
// "After round 3", for one of the standings' rounds.
std::string after_round_caption(const api::Standings& standings, int round);

// Nothing before the second round.
std::optional<PlaceChart> place_chart(const api::Standings& standings);

}  // namespace sakkok
