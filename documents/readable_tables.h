#pragma once

#include <algorithm>
#include <span>

#include "api/results.h"
#include "documents/report.h"

// A championship's tables as people read them: in the window, on paper, in a workbook and on a web
// page.
namespace sakkok {

// A result has the losing pair third, behind two winners. People call it second.
constexpr int shown_place(Variant game, int place) {
  return has_partners(game) ? std::min(place, 2) : place;
}

// A player, or a fixed pair: one row of the two tables below.
using StandingsLine = std::span<const api::StandingsRow>;
std::vector<StandingsLine> standings_lines(const api::Standings& standings);
std::optional<std::size_t> line_of_player(const api::Standings& standings, AccountId player);

ReportTable readable_standings(const api::Standings& standings);
// Its Game columns are in crosstable_order().
ReportTable readable_crosstable(const api::Standings& standings);

// One row for each table. The byes are its remarks.
ReportTable readable_seating(const api::Round& round, Variant game);

}  // namespace sakkok
