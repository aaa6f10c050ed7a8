#pragma once

#include <string>
#include <string_view>

class wxWindow;

// A native control tells a screen reader what it is. One that we paint must be described.
namespace sakkok::gui {

enum class Role { Native, Text, Button, Link, Tab, List, Picture, Document };

// Call it again whenever the name changes. Role::Native keeps the role that the control has.
void describe(wxWindow* window, Role role, std::string_view name);
// "ROLE: NAME" for the UI map, as the system has it where it can be asked. Empty if undescribed.
std::string description_of(const wxWindow* window);

// The system's side, which takes wxWindow::GetHandle().
namespace platform {
void describe(void* handle, Role role, const std::string& name);
void forget_description(void* handle);
// Empty if the system cannot say.
std::string description_of(void* handle);
}  // namespace platform

}  // namespace sakkok::gui
