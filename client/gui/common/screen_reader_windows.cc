// clang-format off
#include <windows.h>
#include <initguid.h>
#include <oleacc.h>
// clang-format on

#include <array>

#include "base/system/win32.h"
#include "client/gui/common/screen_reader.h"

// Dynamic annotation: Windows answers for the window, to both of its accessibility interfaces.
namespace sakkok::gui::platform {
namespace {

// Null where there is none. It serves until the program ends.
IAccPropServices* annotations() {
  static IAccPropServices* const services = [] {
    void* made = nullptr;
    CoCreateInstance(CLSID_AccPropServices, nullptr, CLSCTX_INPROC_SERVER, IID_IAccPropServices,
                     &made);
    return static_cast<IAccPropServices*>(made);
  }();
  return services;
}

LONG system_role(Role role) {
  switch (role) {
    case Role::Text: return ROLE_SYSTEM_STATICTEXT;
    case Role::Button: return ROLE_SYSTEM_PUSHBUTTON;
    case Role::Link: return ROLE_SYSTEM_LINK;
    case Role::Tab: return ROLE_SYSTEM_PAGETAB;
    case Role::List: return ROLE_SYSTEM_LIST;
    case Role::Picture: return ROLE_SYSTEM_GRAPHIC;
    case Role::Document: return ROLE_SYSTEM_DOCUMENT;
    case Role::Native: break;
  }
  return 0;
}

constexpr auto kClient = static_cast<DWORD>(OBJID_CLIENT);

}  // namespace

void describe(void* handle, Role role, const std::string& name) {
  if (annotations() == nullptr) return;
  const auto window = static_cast<HWND>(handle);
  if (role != Role::Native) {
    VARIANT value{};
    V_VT(&value) = VT_I4;
    V_I4(&value) = system_role(role);
    annotations()->SetHwndProp(window, kClient, CHILDID_SELF, PROPID_ACC_ROLE, value);
  }
  annotations()->SetHwndPropStr(window, kClient, CHILDID_SELF, PROPID_ACC_NAME,
                                win32::to_wide(name).c_str());
  NotifyWinEvent(EVENT_OBJECT_NAMECHANGE, window, OBJID_CLIENT, CHILDID_SELF);
}

void forget_description(void* handle) {
  if (annotations() == nullptr) return;
  const std::array<MSAAPROPID, 2> properties{PROPID_ACC_ROLE, PROPID_ACC_NAME};
  annotations()->ClearHwndProps(static_cast<HWND>(handle), kClient, CHILDID_SELF, properties.data(),
                                static_cast<int>(properties.size()));
}

std::string description_of(void* /*handle*/) { return {}; }

}  // namespace sakkok::gui::platform
