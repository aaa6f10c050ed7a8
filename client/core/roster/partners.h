#pragma once

#include "client/core/roster/roster.h"

namespace sakkok::client {

// Gives partners the very same label, and reports a pair of three. Where an entry's pair names his
// partner, both get the name of the upper one.
void label_pairs(Roster& roster);

}  // namespace sakkok::client
