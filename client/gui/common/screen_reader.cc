#include "client/gui/common/screen_reader.h"

#include <wx/wx.h>

#include <map>

#include "client/gui/common/text.h"

namespace sakkok::gui {
namespace {

std::map<const wxWindow*, std::string> described_windows;

}  // namespace

void describe(wxWindow* window, Role role, std::string_view name) {
  const auto [known, is_new] = described_windows.try_emplace(window);
  if (!is_new && known->second == name) return;
  known->second = name;
  // By way of wxString, which mends bytes that are not UTF-8.
  platform::describe(window->GetHandle(), role, from_wx(to_wx(name)));
  if (!is_new) return;
  window->Bind(wxEVT_DESTROY, [window, handle = window->GetHandle()](wxWindowDestroyEvent& event) {
    if (event.GetWindow() == window && described_windows.erase(window) > 0)
      platform::forget_description(handle);
    event.Skip();
  });
}

std::string description_of(const wxWindow* window) {
  const auto known = described_windows.find(window);
  if (known == described_windows.end()) return {};
  const std::string told = platform::description_of(window->GetHandle());
  return told.empty() ? ": " + known->second : told;
}

}  // namespace sakkok::gui
