#include "client/gui/shell/menu_bar.h"

#include <wx/wx.h>

#include "client/gui/common/layout.h"
#include "client/gui/common/text.h"

namespace sakkok::gui {
namespace {

// The bar owns it.
struct MenuCommands final : wxClientData {
  std::vector<std::pair<wxMenuItem*, Command>> items;
};

const MenuCommands& commands_of(wxFrame* frame) {
  static const MenuCommands kNone;
  const wxMenuBar* const bar = frame->GetMenuBar();
  return bar == nullptr ? kNone : dynamic_cast<const MenuCommands&>(*bar->GetClientObject());
}

void run_menu_command(wxFrame* frame, const Command& command) {
  if (command.enabled && !command.enabled()) return;
  defer(frame, [frame, action = command.action] {
    action();
    refresh_menu_states(frame);
  });
}

void append_command(wxFrame* frame, wxMenu* menu, const Command& command, MenuCommands& all) {
  if (command.text.empty()) {
    menu->AppendSeparator();
    return;
  }
  const wxItemKind kind = command.checked ? wxITEM_CHECK : wxITEM_NORMAL;
  wxMenuItem* const item = menu->Append(wxID_ANY, to_wx(command.text), wxString(), kind);
  menu->Bind(
      wxEVT_MENU, [frame, command](wxCommandEvent&) { run_menu_command(frame, command); },
      item->GetId());
  all.items.emplace_back(item, command);
}

}  // namespace

void refresh_menu_states(wxFrame* frame) {
  for (const auto& [item, command] : commands_of(frame).items) {
    if (command.enabled && item->IsEnabled() != command.enabled()) item->Enable(!item->IsEnabled());
    if (command.checked && item->IsChecked() != command.checked()) item->Check(!item->IsChecked());
  }
}

bool press_menu_key(wxFrame* frame, const wxKeyEvent& event) {
  const int modifiers = (event.AltDown() ? wxACCEL_ALT : 0) |
                        (event.ControlDown() ? wxACCEL_CTRL : 0) |
                        (event.ShiftDown() ? wxACCEL_SHIFT : 0);
  for (const auto& [item, command] : commands_of(frame).items) {
    const std::unique_ptr<wxAcceleratorEntry> key(item->GetAccel());
    if (!key || key->GetKeyCode() != event.GetKeyCode() || key->GetFlags() != modifiers) continue;
    run_menu_command(frame, command);
    return true;
  }
  return false;
}

std::vector<Part> menu_ticks(wxFrame* frame) {
  std::vector<Part> parts;
  for (const auto& [item, command] : commands_of(frame).items) {
    if (item->IsCheckable())
      parts.push_back({.name = "menu/" + from_wx(item->GetItemLabelText()),
                       .text = item->IsChecked() ? "1" : "0"});
  }
  return parts;
}

void set_menus(wxFrame* frame, const std::vector<Menu>& menus) {
  // The bar itself stays, so that the window's contents do not jump.
  const bool is_first = frame->GetMenuBar() == nullptr;
  wxMenuBar* const bar = is_first ? new wxMenuBar : frame->GetMenuBar();
  std::size_t old_menus = bar->GetMenuCount();
  auto* const commands = new MenuCommands;
  for (const Menu& menu : menus) {
    auto* const items = new wxMenu;
    for (const Command& command : menu.commands) append_command(frame, items, command, *commands);
    bar->Append(items, to_wx(menu.title));
  }
  bar->SetClientObject(commands);
  for (; old_menus > 0; --old_menus) delete bar->Remove(0);
  if (is_first) frame->SetMenuBar(bar);
  refresh_menu_states(frame);
}

void merge_menus(std::vector<Menu>& menus, std::vector<Menu> more) {
  for (Menu& menu : more) {
    const auto same = std::ranges::find(menus, menu.title, &Menu::title);
    if (same == menus.end()) {
      menus.insert(menus.end() - 1, std::move(menu));
    } else {
      menu.commands.emplace_back();
      same->commands.insert(same->commands.begin(), menu.commands.begin(), menu.commands.end());
    }
  }
}

}  // namespace sakkok::gui
