#pragma once

#include <memory>

#include "client/gui/common/tasks.h"

class wxFrame;
class wxTaskBarIcon;

namespace sakkok::gui {

// The program's icon in the notification area of Windows. While the user wants it, closing the
// window only hides it, so that he still hears of his moves.
class Tray {
 public:
  Tray(wxFrame* frame, Action exit);
  ~Tray();

  static bool is_offered();
  bool is_wanted() const { return icon_ != nullptr; }
  void set_wanted(bool wanted);
  void bring_window_back() const;

 private:
  wxFrame* frame_;
  Action exit_;
  std::unique_ptr<wxTaskBarIcon> icon_;
};

}  // namespace sakkok::gui
