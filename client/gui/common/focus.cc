#include "client/gui/common/focus.h"

#include <wx/wx.h>

#ifdef __WXGTK__
#include <dlfcn.h>
#endif

namespace sakkok::gui {

#ifdef __WXGTK__

namespace {

wxWindow* choice_around(void* widget, wxWindow* window) {
  static auto* const is_inside =
      reinterpret_cast<int (*)(void*, void*)>(dlsym(RTLD_DEFAULT, "gtk_widget_is_ancestor"));
  if (is_inside(widget, window->GetHandle()) == 0) return nullptr;
  if (dynamic_cast<wxChoice*>(window) != nullptr) return window;
  for (wxWindow* child : window->GetChildren()) {
    if (wxWindow* const found = choice_around(widget, child)) return found;
  }
  return nullptr;
}

}  // namespace

// wxWidgets 3.2 does not notice the keyboard's coming to a drop-down list, so GTK is asked.
wxWindow* focus_within(wxWindow* top) {
  if (wxWindow* const known = wxWindow::FindFocus())
    return wxGetTopLevelParent(known) == top ? known : nullptr;
  static auto* const focus_of =
      reinterpret_cast<void* (*)(void*)>(dlsym(RTLD_DEFAULT, "gtk_window_get_focus"));
  void* const widget = focus_of(top->GetHandle());
  return widget != nullptr ? choice_around(widget, top) : nullptr;
}

void renew_tab_order(wxWindow* window) {
  for (; window != nullptr; window = window->IsTopLevel() ? nullptr : window->GetParent())
    window->m_dirtyTabOrder = true;
}

#else

wxWindow* focus_within(wxWindow* top) {
  wxWindow* const known = wxWindow::FindFocus();
  return wxGetTopLevelParent(known) == top ? known : nullptr;
}

void renew_tab_order(wxWindow* /*window*/) {}

#endif

}  // namespace sakkok::gui
