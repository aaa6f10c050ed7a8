#pragma once

#include <optional>

#include "client/gui/common/ui_map.h"

class wxWindow;

// Many people double-click a button. The second click must not act again, nor on the button that
// has taken the first one's place.
namespace sakkok::gui {

// To be asked once for each press of a button. A press with the pointer elsewhere is by keyboard.
bool is_second_click(const wxWindow* button);

// Where on the screen a click would now be the second one.
std::optional<Part> place_of_second_click();

}  // namespace sakkok::gui
