#pragma once

#include <vector>

#include "client/gui/common/screen.h"
#include "client/gui/common/ui_map.h"

class wxFrame;
class wxKeyEvent;

namespace sakkok::gui {

// Gives the frame these menus in place of those it had.
void set_menus(wxFrame* frame, const std::vector<Menu>& menus);

// Ticks and greys the items as their commands say now. GTK does not ask for that by itself.
void refresh_menu_states(wxFrame* frame);
// Runs the command that has this key, before a list or a page of the help can swallow it.
bool press_menu_key(wxFrame* frame, const wxKeyEvent& event);
// For the UI map: menu/TEXT for each item that can be ticked, with 1 or 0.
std::vector<Part> menu_ticks(wxFrame* frame);

// Puts each of `more` at the top of the menu with its title, or else before the last menu, Help.
void merge_menus(std::vector<Menu>& menus, std::vector<Menu> more);

}  // namespace sakkok::gui
