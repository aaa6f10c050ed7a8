#pragma once

class wxWindow;

namespace sakkok::gui {

// Whether a window that is meant to be seen is cut off, smaller than it needs, or off the screen.
// What can be scrolled to is not.
bool is_clipped(const wxWindow* window);
// It holds controls of ours, and is not a control itself.
bool is_container(const wxWindow* window);
// Some of its contents must be scrolled to.
bool is_scrolling(const wxWindow* window);

}  // namespace sakkok::gui
