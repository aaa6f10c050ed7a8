#pragma once

class wxBoxSizer;
class wxWindow;

namespace sakkok::gui {

// Keeps a gap between the windows that are shown, and none before the first. A row of controls that
// is too long for its window goes on in further lines.
wxBoxSizer* make_gap_sizer(wxWindow* window, bool horizontal, int gap);

enum class Scroller {
  // It takes the height that it is given.
  Modest,
  // It asks for the height of its contents, and scrolls only when it is let.
  Whole,
};
// A panel that scrolls up and down when its contents are too high for it.
wxWindow* make_scroller(wxWindow* parent, Scroller kind);
// For the Whole scrollers among the window's children.
void let_children_scroll(wxWindow* window, bool may_scroll);

}  // namespace sakkok::gui
