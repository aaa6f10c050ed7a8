#include "base/system/win32.h"
// After windows.h, which they need.
#include <aclapi.h>
#include <fmt/format.h>
#include <powrprof.h>

#include <array>
#include <set>

#include "base/system/windows_service.h"
#include "server/pc/system_facts.h"

namespace sakkok::server {
namespace {

// Empty if it is not there.
std::string machine_setting(const wchar_t* key, const wchar_t* name) {
  std::array<wchar_t, 256> text{};
  DWORD size = sizeof text;
  const LSTATUS status =
      RegGetValueW(HKEY_LOCAL_MACHINE, key, name, RRF_RT_REG_SZ, nullptr, text.data(), &size);
  return status == ERROR_SUCCESS ? win32::to_utf8(text.data()) : "";
}

bool is_ordinary_users(PSID sid) {
  // Everyone, Interactive, Authenticated Users, Users and Guests.
  static const std::set<std::wstring> groups{L"S-1-1-0", L"S-1-5-4", L"S-1-5-11", L"S-1-5-32-545",
                                             L"S-1-5-32-546"};
  return groups.contains(win32::sid_text(sid));
}

bool lid_puts_to_sleep(bool on_battery) {
  GUID* scheme = nullptr;
  if (PowerGetActiveScheme(nullptr, &scheme) != ERROR_SUCCESS) return true;
  const win32::LocalMemory memory(scheme);
  constexpr DWORD kDoNothing = 0;
  DWORD action = kDoNothing;
  const auto read = on_battery ? PowerReadDCValueIndex : PowerReadACValueIndex;
  return read(nullptr, scheme, &GUID_SYSTEM_BUTTON_SUBGROUP, &GUID_LIDCLOSE_ACTION, &action) !=
             ERROR_SUCCESS ||
         action != kDoNothing;
}

// This MinGW's SYSTEM_POWER_CAPABILITIES predates the field AoAc, which is the byte after
// FastSystemS4, Hiberboot and WakeAlarmPresent.
bool has_modern_standby(const SYSTEM_POWER_CAPABILITIES& capabilities) {
  static_assert(offsetof(SYSTEM_POWER_CAPABILITIES, spare2) == 18);
  return capabilities.spare2[2] != 0;
}

}  // namespace

System this_system() { return System::Windows; }

// ProductName says "Windows 10" on Windows 11 too, whose builds begin at 22000.
std::string system_name() {
  constexpr const wchar_t* kKey = L"SOFTWARE\\Microsoft\\Windows NT\\CurrentVersion";
  return fmt::format("Windows, build {} {}", machine_setting(kKey, L"CurrentBuildNumber"),
                     machine_setting(kKey, L"EditionID"));
}

std::optional<Autostart> autostart_of(const std::filesystem::path& data_folder) {
  const std::filesystem::path folder =
      std::filesystem::absolute(data_folder).lexically_normal() / "";
  if (_wcsicmp(folder.c_str(), (win32::club_folder() / "").c_str()) != 0) {
    return Autostart::NotAService;
  }
  const win32::Service manager(OpenSCManagerW(nullptr, nullptr, SC_MANAGER_CONNECT),
                               CloseServiceHandle);
  if (!manager) return std::nullopt;
  const win32::Service service(
      OpenServiceW(manager.get(), win32::kServiceName, SERVICE_QUERY_CONFIG), CloseServiceHandle);
  if (!service && GetLastError() == ERROR_SERVICE_DOES_NOT_EXIST) return Autostart::Off;
  struct {
    QUERY_SERVICE_CONFIGW settings;
    // Windows' documented limit for the whole answer is 8 kB.
    std::array<BYTE, 8192 - sizeof(QUERY_SERVICE_CONFIGW)> room_for_its_texts;
  } answer{};
  DWORD size = 0;
  if (!service || !QueryServiceConfigW(service.get(), &answer.settings, sizeof answer, &size)) {
    return std::nullopt;
  }
  return answer.settings.dwStartType == SERVICE_AUTO_START ? Autostart::On : Autostart::Off;
}

std::optional<Exposure> exposure_of(const std::filesystem::path& path) {
  PACL rights = nullptr;
  PSECURITY_DESCRIPTOR descriptor = nullptr;
  if (GetNamedSecurityInfoW(path.c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr,
                            nullptr, &rights, nullptr, &descriptor) != ERROR_SUCCESS) {
    return std::nullopt;
  }
  const win32::LocalMemory memory(descriptor);
  // Without a list, everybody may do everything.
  ACCESS_MASK granted = rights == nullptr ? GENERIC_ALL : 0;
  void* entry = nullptr;
  for (DWORD at = 0; rights != nullptr && GetAce(rights, at, &entry); ++at) {
    auto& grant = *static_cast<ACCESS_ALLOWED_ACE*>(entry);
    if (grant.Header.AceType == ACCESS_ALLOWED_ACE_TYPE && is_ordinary_users(&grant.SidStart)) {
      granted |= grant.Mask;
    }
  }
  constexpr ACCESS_MASK kReading = GENERIC_ALL | GENERIC_READ | FILE_READ_DATA;
  constexpr ACCESS_MASK kWriting =
      GENERIC_ALL | GENERIC_WRITE | FILE_WRITE_DATA | FILE_APPEND_DATA | WRITE_DAC | WRITE_OWNER;
  return Exposure{.read = (granted & kReading) != 0, .write = (granted & kWriting) != 0};
}

Power read_power() {
  constexpr BYTE kUnknown = 255;
  Power power;
  if (SYSTEM_POWER_STATUS status{}; GetSystemPowerStatus(&status)) {
    if (status.ACLineStatus != kUnknown) power.on_battery = status.ACLineStatus == 0;
    if (status.BatteryLifePercent != kUnknown) power.battery_percent = status.BatteryLifePercent;
  }
  if (SYSTEM_POWER_CAPABILITIES capabilities{}; GetPwrCapabilities(&capabilities)) {
    power.sleep =
        has_modern_standby(capabilities) ? Sleep::ModernStandby : Sleep::UnlessAskedToStayAwake;
    power.lid_puts_to_sleep =
        capabilities.LidPresent && lid_puts_to_sleep(power.on_battery.value_or(false));
  }
  return power;
}

// This is "Set time automatically".
bool is_clock_synchronised() {
  const std::string source =
      machine_setting(L"SYSTEM\\CurrentControlSet\\Services\\W32Time\\Parameters", L"Type");
  return !source.empty() && source != "NoSync";
}

}  // namespace sakkok::server
