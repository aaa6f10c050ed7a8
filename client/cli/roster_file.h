#pragma once

#include "client/cli/command.h"
#include "client/core/roster/roster.h"

// The roster that a command names, read with the choices of its options.
namespace sakkok::cli {

// FILE, and those options.
Parameters roster_file_parameters();

// Says on standard error what is left out or looks wrong. Throws the roster's problems.
client::Roster roster_in_file(const Context& context);

// The sheet, with the meaning of each column and the rows that are left out.
void show_roster_sheet(Context& context);

}  // namespace sakkok::cli
