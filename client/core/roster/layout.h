#pragma once

#include "client/core/roster/roster.h"

namespace sakkok::client {

// What the user has chosen, and a proposal for the rest. That goes by the header's words. Without a
// header it goes by the contents if they leave no doubt, and otherwise it has no column of names.
RosterLayout find_layout(const Sheet& sheet, const RosterChoices& choices);

// The parts of the name joined, without list marks and the comma of "Surname, Given".
std::string name_in_row(const SheetRow& row, const RosterLayout& layout);

}  // namespace sakkok::client
