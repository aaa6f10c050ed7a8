#pragma once

#include "client/gui/club/club.h"

namespace sakkok::gui {

// Asks for how many days of the leave that is `left` a correspondence player's clock is to stand.
void ask_for_leave(Club& club, GameId game, Millis left);

}  // namespace sakkok::gui
