#pragma once

#include "client/gui/common/tasks.h"

class wxWindow;
class wxSize;

namespace sakkok::gui {

// Says that the window's size needs have changed. Its ancestors are laid out once, after the
// present event.
void relayout(wxWindow* window);

// The screen that the window is on, less the task bar.
wxSize work_area_size(const wxWindow* window);
// To the size of its contents, or as much of it as the screen has room for.
void fit_to_contents(wxWindow& dialog);

// Runs the action after the present event, if the window is still there. So the action is free to
// destroy the control that caused it.
void defer(wxWindow* window, Action action);

}  // namespace sakkok::gui
