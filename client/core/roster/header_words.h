#pragma once

#include <string_view>
#include <vector>

#include "client/core/roster/fields.h"
#include "client/core/roster/sheet.h"

namespace sakkok::client {

struct HeaderMeaning {
  RosterField field = RosterField::Unread;
  bool yields = false;   // to a column that is named more plainly
  bool is_team = false;  // a club in a chess program, but a pair in an entry form for pairs
};

// Unread if the words are not known. "Élő-pont (FIDE):" and "What is your rating?" are the rating.
HeaderMeaning header_meaning(std::string_view cell);

// One for each cell. Here "Player 1" beside "Player 2" are a name and a second player.
std::vector<HeaderMeaning> header_meanings(const SheetRow& row);

}  // namespace sakkok::client
