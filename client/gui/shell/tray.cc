#include "client/gui/shell/tray.h"

#include <wx/frame.h>
#include <wx/menu.h>
#include <wx/notifmsg.h>
#include <wx/platinfo.h>
#include <wx/taskbar.h>

#include "base/translate.h"
#include "client/gui/common/layout.h"
#include "client/gui/common/settings.h"
#include "client/gui/common/text.h"

namespace sakkok::gui {
namespace {

constexpr const char* kTraySetting = "window/tray";

void notify_from([[maybe_unused]] wxTaskBarIcon* icon) {
#ifdef __WXMSW__
  wxNotificationMessage::UseTaskBarIcon(icon);
#endif
}

}  // namespace

Tray::Tray(wxFrame* frame, Action exit) : frame_(frame), exit_(std::move(exit)) {
  if (is_offered() && settings::flag(kTraySetting, false)) set_wanted(true);
}

Tray::~Tray() { notify_from(nullptr); }

// Many Linux desktops have no such area, and a window hidden there could not be had back.
bool Tray::is_offered() {
  return (wxPlatformInfo::Get().GetOperatingSystemId() & wxOS_WINDOWS) != 0;
}

void Tray::set_wanted(bool wanted) {
  settings::set_flag(kTraySetting, wanted);
  notify_from(nullptr);
  icon_ = wanted ? std::make_unique<wxTaskBarIcon>() : nullptr;
  if (!wanted) return;
  icon_->SetIcon(frame_->GetIcons().GetIcon(frame_->FromDIP(16)), "Sakkok");
  notify_from(icon_.get());
  icon_->Bind(wxEVT_TASKBAR_LEFT_UP, [this](wxTaskBarIconEvent&) { bring_window_back(); });
  icon_->Bind(wxEVT_TASKBAR_RIGHT_UP, [this](wxTaskBarIconEvent&) {
    wxMenu menu;
    menu.Append(wxID_OPEN, to_wx(tr("Open Sakkok")));
    menu.Append(wxID_EXIT, to_wx(tr("E&xit")));
    menu.Bind(wxEVT_MENU, [this](wxCommandEvent& event) {
      // Also to exit, which may have to ask about an unsaved game.
      bring_window_back();
      if (event.GetId() == wxID_EXIT) defer(frame_, exit_);
    });
    icon_->PopupMenu(&menu);
  });
}

void Tray::bring_window_back() const {
  frame_->Show();
  frame_->Iconize(false);
  frame_->Raise();
}

}  // namespace sakkok::gui
