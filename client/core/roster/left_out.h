#pragma once

#include "client/core/roster/roster.h"

namespace sakkok::client {

// For each of the sheet's rows, a few words on why it is no player, or none if it is one. The
// user's ticks overrule the proposal.
std::vector<std::string> left_out_reasons(const Sheet& sheet, const RosterLayout& layout,
                                          const std::map<int, bool>& ticks = {});

}  // namespace sakkok::client
