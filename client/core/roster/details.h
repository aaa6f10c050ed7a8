#pragma once

#include <string>
#include <string_view>

#include "client/core/roster/roster.h"

// A member's details in a roster's cells. A blank, a dash and "n/a" mean none. Each throws an Error
// for what it cannot read.
namespace sakkok::client {

// From a year, or a date in any order that has the year in four digits.
int birth_year_in_cell(std::string_view text);

std::string mail_in_cell(std::string_view text);

// F is "female" in English and "férfi" in Hungarian. The other cells of its column tell which, or
// else an English header does. Unknown if nothing does.
RosterSex sex_of_letter_f(const Sheet& sheet, const RosterLayout& layout);
RosterSex sex_in_cell(std::string_view text, RosterSex letter_f);

}  // namespace sakkok::client
