#pragma once

#include "client/gui/common/screen.h"
#include "client/gui/offline/offline.h"

// How the screens that need no server are reached.
namespace sakkok::gui {

std::vector<Section> local_sections(Shell& shell);
std::vector<Menu> local_menus(Shell& shell);

}  // namespace sakkok::gui
