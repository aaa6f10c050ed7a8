#include "client/gui/common/ui_map.h"

#include <fmt/format.h>
#include <wx/spinctrl.h>
#include <wx/wx.h>

#include <fstream>
#include <map>

#include "client/gui/common/double_click.h"
#include "client/gui/common/focus.h"
#include "client/gui/common/layout_check.h"
#include "client/gui/common/screen_reader.h"
#include "client/gui/common/text.h"

namespace sakkok::gui {
namespace {

struct Naming {
  std::string name;
  std::function<std::vector<Part>()> parts;
};

std::map<const wxWindow*, Naming> named_windows;

wxString content_of(const wxWindow* window) {
  if (const auto* number = dynamic_cast<const wxSpinCtrl*>(window)) {
    return to_wx(std::to_string(number->GetValue()));
  }
  if (const auto* field = dynamic_cast<const wxTextCtrl*>(window)) {
    return field->HasFlag(wxTE_PASSWORD) ? wxString() : field->GetValue();
  }
  if (const auto* choice = dynamic_cast<const wxChoice*>(window)) {
    return choice->GetStringSelection();
  }
  if (const auto* check = dynamic_cast<const wxCheckBox*>(window)) {
    return check->GetValue() ? "1" : "0";
  }
  if (const auto* top = dynamic_cast<const wxTopLevelWindow*>(window)) return top->GetTitle();
  if (const auto* control = dynamic_cast<const wxControl*>(window)) return control->GetLabelText();
  return window->GetLabel();
}

void add_map_line(std::string& map, const std::string& name, const wxRect& place, bool enabled,
                  std::string text) {
  std::ranges::replace_if(
      text, [](char letter) { return letter == '\n' || letter == '\r' || letter == '\t'; }, ' ');
  map += fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\n", name, place.x + place.width / 2,
                     place.y + place.height / 2, place.width, place.height, enabled ? 1 : 0, text);
}

// Its name, or else that of the nearest window around it that has one, and its text.
std::string called(const wxWindow* window) {
  if (const auto found = named_windows.find(window); found != named_windows.end())
    return found->second.name;
  const wxWindow* around = window;
  while (around->GetParent() != nullptr && !named_windows.contains(around))
    around = around->GetParent();
  return fmt::format("{}:{}", around == window ? "" : called(around),
                     from_wx(window->GetLabel().Left(40)));
}

void map_findings(std::string& map, const wxWindow* window) {
  const auto add = [&](std::string_view finding, const std::string& text) {
    std::string name = fmt::format("{}/{}", finding, called(window));
    std::erase_if(name,
                  [](char letter) { return letter == '\n' || letter == '\r' || letter == '\t'; });
    add_map_line(map, name, window->GetScreenRect(), window->IsEnabled(), text);
  };
  if (!window->IsTopLevel() && !is_container(window->GetParent())) return;
  if (is_clipped(window)) {
    const wxSize needed = window->GetEffectiveMinSize();
    add("clipped", fmt::format("needs {} x {}", needed.x, needed.y));
  }
  if (is_scrolling(window)) add("scrolls", {});
  if (is_container(window) || !named_windows.contains(window)) return;
  if (const std::string description = description_of(window); !description.empty()) {
    add("spoken", description);
  } else if (dynamic_cast<const wxControl*>(window) == nullptr) {
    add("mute", {});
  }
}

void map_window(std::string& map, const wxWindow* window) {
  if (!window->IsShown()) return;
  map_findings(map, window);
  if (const auto found = named_windows.find(window); found != named_windows.end()) {
    const auto& [name, parts] = found->second;
    add_map_line(map, name, window->GetScreenRect(), window->IsEnabled(),
                 from_wx(content_of(window)));
    const wxPoint origin = window->ClientToScreen(wxPoint(0, 0));
    for (const Part& part : parts ? parts() : std::vector<Part>()) {
      const wxRect place(origin.x + part.x, origin.y + part.y, part.width, part.height);
      add_map_line(map, name + "/" + part.name, place, window->IsEnabled(), part.text);
    }
  }
  for (const wxWindow* child : window->GetChildren()) {
    if (!child->IsTopLevel()) map_window(map, child);
  }
}

}  // namespace

void set_name(wxWindow* window, std::string_view name, std::function<std::vector<Part>()> parts) {
  if (name.empty()) return;
  named_windows[window] = {std::string(name), std::move(parts)};
  window->Bind(wxEVT_DESTROY, [window](wxWindowDestroyEvent& event) {
    if (event.GetWindow() == window) named_windows.erase(window);
    event.Skip();
  });
}

void write_ui_map(const std::filesystem::path& file) {
  static long serial = 0;
  std::string map;
  add_map_line(map, "serial", {}, false, std::to_string(++serial));
  for (const wxWindow* top : wxTopLevelWindows) map_window(map, top);
  if (const std::optional<Part> place = place_of_second_click())
    add_map_line(map, place->name, {place->x, place->y, place->width, place->height}, false, {});
  for (wxWindow* top : wxTopLevelWindows) {
    const wxWindow* focused = focus_within(top);
    if (focused == nullptr) continue;

    // A list's keyboard is with a window inside it.
    if (!focused->IsTopLevel() && !is_container(focused->GetParent()))
      focused = focused->GetParent();
    add_map_line(map, "focus", {}, true, called(focused));
  }

  // A reader sees a whole map or the one before it. A failed round is made good by the next.
  std::filesystem::path draft = file;
  draft += ".new";
  std::ofstream(draft, std::ios::binary) << map;
  std::error_code ignored;
  std::filesystem::rename(draft, file, ignored);
}

}  // namespace sakkok::gui
