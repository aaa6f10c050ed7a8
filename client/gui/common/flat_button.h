#pragma once

#include "client/gui/common/controls.h"

namespace sakkok::gui {

// A drawn button without a frame. It takes the focus, Enter and Space like any other.
class FlatButton : public Button {
 public:
  enum class Look { Link, Tab, Sidebar };

  FlatButton() = default;
  FlatButton(wxWindow* parent, Look look, std::string_view name, std::string_view text,
             Action action);

  void set_active(bool active) const;
  // A count in a red disc; 0 shows none.
  void set_badge(int count) const;
  // For one whose text is a mere sign: what its tip and a screen reader say.
  void set_meaning(std::string_view words) const;
  // Adds a cross at the right end, which the UI map calls NAME/close.
  void on_close(Action action) const;
};

}  // namespace sakkok::gui
