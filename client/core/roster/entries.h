#pragma once

#include "client/core/roster/roster.h"

namespace sakkok::client {

// Reads the rows that are not left out by the roster's layout, and checks the players one by one
// and against each other.
void read_entries(const Sheet& sheet, Roster& roster);

}  // namespace sakkok::client
