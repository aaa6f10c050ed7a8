#pragma once

#include "api/results.h"
#include "documents/report.h"

namespace sakkok {

// How a result that is not among a player's best is told apart. A spreadsheet would read a number
// in brackets as a negative one, so files get a note in a column of its own.
enum class DroppedResults { Noted, InBrackets };

// One row for each of the season's rows, in their order.
ReportTable season_table(const api::SeasonStandings& season,
                         DroppedResults dropped = DroppedResults::Noted);
// A sentence for each rule that is set.
std::string season_rules_caption(const api::SeasonRules& rules);

}  // namespace sakkok
