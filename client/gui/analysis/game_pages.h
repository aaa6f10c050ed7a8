#pragma once

#include <functional>

#include "client/gui/common/screen.h"
#include "engine/game/record.h"

namespace sakkok::gui {

// For a File menu: the game as a page with its diagrams, and the position shown as a picture.
void add_game_page_commands(Menu& menu, const std::function<GameRecord()>& game,
                            const std::function<Position()>& position,
                            const std::function<bool()>& enabled = {});

}  // namespace sakkok::gui
