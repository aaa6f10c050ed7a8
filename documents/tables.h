#pragma once

#include <span>
#include <string_view>

#include "api/disputes.h"
#include "api/results.h"
#include "documents/report.h"

// The tables whose columns CSV and JSON promise, in the current language. readable_tables.h has the
// standings, the crosstable and the seating as people read them.
namespace sakkok {

// These two have one row for each of the standings' rows, in their order.
ReportTable standings_table(const api::Standings& standings);
ReportTable crosstable(const api::Standings& standings);

// One row for each table, and then one for each bye.
ReportTable seating_table(const api::Round& round);
ReportTable rulings_table(std::span<const api::LoggedRuling> rulings, std::string_view time_zone);
// The standings' rounds in the order of the crosstable. They go by their shown
// numbers, and a replacement may have been played after later rounds.
std::vector<std::size_t> crosstable_order(const api::Standings& standings);
// "After round 3", for one of the standings' rounds.
std::string after_round_caption(const api::Standings& standings, int round);

// The rounds that count are the planned ones and then the finals.
api::Round counted_round(const api::Standings& standings, std::size_t index);
// "Final: place 2". It explains why a player ranks above one with more points.
ReportCell finals_note(const api::Standings& standings, const api::StandingsRow& row);

constexpr const char* kOwnCorrectionMark = " *";
std::string own_correction_legend();

// Nothing before the second round.
std::optional<PlaceChart> place_chart(const api::Standings& standings);

}  // namespace sakkok
