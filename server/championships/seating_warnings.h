// What the arbiters are told about a round's seating.
#pragma once

#include <string>
#include <vector>

#include "server/championships/record.h"

namespace sakkok::server {

// A result has been corrected since the draw, and that matters: the round is a Swiss one that is
// not over, or finals whose tables would now be others.
bool rests_on_corrected_result(const ChampionshipRecord& record, const db::StoredRound& round);
// Of a round that has started, only what a corrected result has done to it.
std::vector<std::string> seating_warnings(const ChampionshipRecord& record,
                                          const db::StoredRound& round);

}  // namespace sakkok::server
