#pragma once

#include <map>

#include "server/championships/roster_matching.h"

// What looks like a mistake in a roster that can be imported. Each sentence names its row.
namespace sakkok::server {

// A newcomer who nearly matches another row, or a member if nobody is asked about that; and a
// detail that differs from the member's.
std::vector<std::string> people_warnings(const std::vector<api::RosterRow>& rows,
                                         const std::vector<RowMatch>& matches, bool can_ask);

// A pair's word that only one player has. `labels` are those of all entries, after the import.
std::vector<std::string> pair_warnings(const std::vector<api::RosterRow>& rows,
                                       const std::map<AccountId, std::string>& labels);

}  // namespace sakkok::server
