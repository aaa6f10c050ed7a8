#include "client/gui/common/layout.h"

#include <wx/display.h>
#include <wx/weakref.h>
#include <wx/wx.h>

#include <map>
#include <vector>

#include "client/gui/common/focus.h"
#include "client/gui/common/sizers.h"

namespace sakkok::gui {
namespace {

// By depth, so that a container has its size before its contents are placed.
std::map<std::pair<int, wxWindow*>, wxWeakRef<wxWindow>> unsettled_windows;

int depth_of(const wxWindow* window) {
  return window->IsTopLevel() ? 0 : 1 + depth_of(window->GetParent());
}

// A small change leaves the fields where the user's eyes and mouse are.
void fit_dialog(wxWindow& dialog) {
  constexpr int kGreatChange = 120;
  const int before = dialog.GetClientSize().y;
  fit_to_contents(dialog);
  const int growth = dialog.GetClientSize().y - before;
  const bool overflows =
      dialog.GetRect().GetBottom() > wxDisplay(&dialog).GetClientArea().GetBottom();
  if (growth > dialog.FromDIP(kGreatChange) || (growth > 0 && overflows)) dialog.CentreOnParent();
}

std::vector<wxPoint> places_of_children(const wxWindow& window) {
  std::vector<wxPoint> places;
  for (const wxWindow* child : window.GetChildren()) places.push_back(child->GetPosition());
  return places;
}

void settle_windows() {
  const auto windows = std::exchange(unsettled_windows, {});
  std::map<wxWindow*, std::vector<wxPoint>> before;
  for (const auto& [place, window] : windows) {
    if (window) before[window.get()] = places_of_children(*window);
  }
  for (const auto& [place, window] : windows) {
    if (!window || window->GetSizer() == nullptr) continue;
    if (dynamic_cast<wxDialog*>(window.get()) != nullptr) {
      fit_dialog(*window);
    } else if (dynamic_cast<wxScrolledWindow*>(window.get()) != nullptr) {
      window->FitInside();
    }
    window->Layout();
    renew_tab_order(window);
  }
  // Windows moves a child by copying its pixels, painted or not, and can leave strips behind.
  for (const auto& [place, window] : windows) {
    if (window && places_of_children(*window) != before[window.get()]) window->Refresh();
  }
}

}  // namespace

wxSize work_area_size(const wxWindow* window) {
  // A dialog that is not shown yet will be on its owner's screen.
  while (window->GetParent() != nullptr) window = window->GetParent();
  return wxDisplay(window).GetClientArea().GetSize();
}

void fit_to_contents(wxWindow& dialog) {
  // GTK learns the size of the title bar only once the dialog is shown.
  const wxSize room = work_area_size(&dialog) - dialog.FromDIP(wxSize(8, 40));
  wxSize fitting = dialog.GetSizer()->GetMinSize();
  let_children_scroll(&dialog, fitting.y > room.y);
  fitting.DecTo(room);
  // Setting an unchanged size while GTK learns the frame's extents can leave it one pixel wide.
  if (fitting != dialog.GetClientSize()) dialog.SetClientSize(fitting);
}

void relayout(wxWindow* window) {
  if (unsettled_windows.empty()) wxTheApp->CallAfter([] { settle_windows(); });
  for (int depth = depth_of(window); depth >= 0; --depth, window = window->GetParent()) {
    window->InvalidateBestSize();
    unsettled_windows[{depth, window}] = window;
  }
}

void defer(wxWindow* window, Action action) {
  wxTheApp->CallAfter([window = wxWeakRef<wxWindow>(window), action = std::move(action)] {
    if (window) guarded(action);
  });
}

}  // namespace sakkok::gui
