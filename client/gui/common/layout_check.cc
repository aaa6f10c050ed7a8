#include "client/gui/common/layout_check.h"

#include <wx/display.h>
#include <wx/wx.h>

namespace sakkok::gui {
namespace {

// Sizes are rounded when they are scaled.
constexpr int kLayoutSlack = 2;

bool is_too_small(const wxWindow* window) {
  const wxSize size = window->GetSize();
  wxSize needed = window->GetEffectiveMinSize();
  // A text field scrolls, and asks for a width whatever it is meant for.
  if (dynamic_cast<const wxTextCtrl*>(window) != nullptr)
    needed.x = std::min(needed.x, window->FromDIP(60));

  const bool is_paragraph = needed.x <= 1 && needed.y > 1 && !window->GetLabel().empty();
  const int least_width = window->FromDIP(is_paragraph ? 40 : 4);
  return size.x < std::max(needed.x - kLayoutSlack, least_width) ||
         size.y < std::max(needed.y - kLayoutSlack, window->FromDIP(4));
}

bool is_blank_text(const wxWindow* window) {
  const bool is_text = dynamic_cast<const wxStaticText*>(window) != nullptr ||
                       (!window->AcceptsFocus() && window->GetMinSize() == wxDefaultSize);
  return is_text && window->GetLabel().empty();
}

}  // namespace

bool is_container(const wxWindow* window) {
  return window->IsTopLevel() || window->GetSizer() != nullptr;
}

bool is_scrolling(const wxWindow* window) {
  const auto* const scroller = dynamic_cast<const wxScrolledWindow*>(window);
  if (scroller == nullptr || !is_container(window)) return false;
  int step = 0;
  scroller->GetScrollPixelsPerUnit(nullptr, &step);
  return step > 0 && window->GetVirtualSize().y > window->GetClientSize().y;
}

bool is_clipped(const wxWindow* window) {
  if (window->IsTopLevel()) {
    // A maximised frame's border lies beyond the screen.
    const wxRect inside(window->ClientToScreen(wxPoint(0, 0)), window->GetClientSize());
    const auto* const top = dynamic_cast<const wxTopLevelWindow*>(window);
    if (top == nullptr || top->IsFullScreen() || top->IsIconized()) return false;
    return !wxDisplay(window).GetClientArea().Inflate(kLayoutSlack).Contains(inside);
  }
  if (dynamic_cast<const wxMenuBar*>(window) != nullptr) return false;
  if (!is_container(window) && is_blank_text(window)) return false;
  if (!is_container(window) && is_too_small(window)) return true;
  const wxWindow* const parent = window->GetParent();
  const wxRect place = window->GetRect();
  const wxSize room = parent->GetClientSize() + wxSize(kLayoutSlack, kLayoutSlack);
  if (place.IsEmpty()) return false;
  if (place.x < -kLayoutSlack || place.GetRight() >= room.x) return true;
  return !is_scrolling(parent) && (place.y < -kLayoutSlack || place.GetBottom() >= room.y);
}

}  // namespace sakkok::gui
