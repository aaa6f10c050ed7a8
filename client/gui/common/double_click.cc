#include "client/gui/common/double_click.h"

#include <wx/settings.h>
#include <wx/utils.h>
#include <wx/window.h>

#include <chrono>

namespace sakkok::gui {
namespace {

// In pixels. A hand does not keep quite still between the two clicks.
constexpr int kTremor = 4;

wxRect first_click_place;
std::chrono::steady_clock::time_point second_click_deadline;

bool awaits_second_click() { return std::chrono::steady_clock::now() < second_click_deadline; }

}  // namespace

bool is_second_click(const wxWindow* button) {
  const wxPoint pointer = wxGetMousePosition();
  if (!button->GetScreenRect().Contains(pointer)) return false;
  if (awaits_second_click() && first_click_place.Contains(pointer)) return true;
  first_click_place = wxRect(pointer, wxSize(1, 1)).Inflate(kTremor);
  second_click_deadline =
      std::chrono::steady_clock::now() +
      std::chrono::milliseconds(wxSystemSettings::GetMetric(wxSYS_DCLICK_MSEC, button));
  return false;
}

std::optional<Part> place_of_second_click() {
  if (!awaits_second_click()) return std::nullopt;
  const wxRect& place = first_click_place;
  return Part{"second-click", place.x, place.y, place.width, place.height};
}

}  // namespace sakkok::gui
