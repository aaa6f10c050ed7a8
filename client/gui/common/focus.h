#pragma once

class wxWindow;

namespace sakkok::gui {

// The control of this frame or dialog that has the keyboard, or null.
wxWindow* focus_within(wxWindow* top);

// GTK's Tab key passes over a box that had nothing to stop at when its order was last worked out.
void renew_tab_order(wxWindow* window);

}  // namespace sakkok::gui
