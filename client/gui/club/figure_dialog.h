#pragma once

#include <string_view>

#include "api/results.h"
#include "client/gui/club/club.h"

namespace sakkok::gui {

// Shows how a cell of the standings adds up, and offers the player's other figures. Does nothing if
// the cell holds neither points nor a tie-break.
void explain_figure(Club& club, const api::Standings& standings, std::size_t row,
                    std::string_view column_title);

}  // namespace sakkok::gui
