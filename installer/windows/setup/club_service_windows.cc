#include <array>
#include <chrono>

#include "base/error.h"
#include "base/system/files.h"
#include "base/system/win32.h"
#include "base/system/windows_service.h"
#include "base/time.h"
#include "installer/windows/setup/club_service.h"
#include "installer/windows/setup/folders.h"

namespace sakkok::setup {
namespace {

using win32::club_folder;
using win32::kServiceName;
using win32::Service;

// The first start creates the database, which a virus scanner can slow down a great deal.
constexpr std::chrono::minutes kPatience{5};

Service open_manager() {
  Service manager(OpenSCManagerW(nullptr, nullptr, SC_MANAGER_ALL_ACCESS), CloseServiceHandle);
  win32::require(manager != nullptr, "OpenSCManager");
  return manager;
}

// Empty if it is not installed.
Service open_service() {
  const Service manager = open_manager();
  Service service(OpenServiceW(manager.get(), kServiceName, SERVICE_ALL_ACCESS),
                  CloseServiceHandle);
  win32::require(service || GetLastError() == ERROR_SERVICE_DOES_NOT_EXIST, "OpenService");
  return service;
}

SERVICE_STATUS_PROCESS status_of(const Service& service) {
  SERVICE_STATUS_PROCESS status{};
  DWORD size = 0;
  win32::require(QueryServiceStatusEx(service.get(), SC_STATUS_PROCESS_INFO,
                                      reinterpret_cast<BYTE*>(&status), sizeof status, &size),
                 "QueryServiceStatusEx");
  return status;
}

SERVICE_STATUS_PROCESS settled_status(const Service& service) {
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  while (std::chrono::steady_clock::now() < deadline) {
    const SERVICE_STATUS_PROCESS status = status_of(service);
    if (status.dwCurrentState == SERVICE_RUNNING || status.dwCurrentState == SERVICE_STOPPED) {
      return status;
    }
    Sleep(100);
  }
  throw Error(Cause::Unavailable, win32::error_text(ERROR_SERVICE_REQUEST_TIMEOUT));
}

void configure(const Service& service, DWORD part, auto value) {
  win32::require(ChangeServiceConfig2W(service.get(), part, &value), "ChangeServiceConfig2");
}

void restart_after_failures(const Service& service) {
  constexpr DWORD kForgetAfterSeconds = 3600;
  std::array<SC_ACTION, 2> actions{{{SC_ACTION_RESTART, 5'000}, {SC_ACTION_RESTART, 60'000}}};
  configure(service, SERVICE_CONFIG_FAILURE_ACTIONS,
            SERVICE_FAILURE_ACTIONSW{.dwResetPeriod = kForgetAfterSeconds,
                                     .cActions = actions.size(),
                                     .lpsaActions = actions.data()});
  // A failure that the server reports counts too, such as a port that was taken for a moment. Wine
  // lacks this setting, and the club works without it.
  SERVICE_FAILURE_ACTIONS_FLAG also_reported{TRUE};
  ChangeServiceConfig2W(service.get(), SERVICE_CONFIG_FAILURE_ACTIONS_FLAG, &also_reported);
}

}  // namespace

void install_service(const std::string& listen) {
  Service service = open_service();
  const std::wstring rights =
      std::wstring(L"O:BAD:P(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)(A;OICI;FA;;;") + win32::kServiceSid +
      L")";
  if (service && std::filesystem::exists(club_folder())) {
    // It has been closed since the first installation, and its server may be at work in it.
    win32::set_rights(club_folder(), rights);
  } else {
    claim_folder(club_folder(), rights);
  }

  const std::wstring command = win32::command_line(
      program_folder() / "sakk-server.exe",
      {"--service", "--data-dir", path_to_utf8(club_folder()), "--listen", listen});
  if (service) {
    win32::require(ChangeServiceConfigW(service.get(), SERVICE_NO_CHANGE, SERVICE_AUTO_START,
                                        SERVICE_NO_CHANGE, command.c_str(), nullptr, nullptr,
                                        nullptr, nullptr, nullptr, nullptr),
                   "ChangeServiceConfig");
  } else {
    const Service manager = open_manager();
    service.reset(CreateServiceW(manager.get(), kServiceName, L"Sakkok", SERVICE_ALL_ACCESS,
                                 SERVICE_WIN32_OWN_PROCESS, SERVICE_AUTO_START,
                                 SERVICE_ERROR_NORMAL, command.c_str(), nullptr, nullptr, nullptr,
                                 win32::kServiceAccount, nullptr));
    win32::require(service != nullptr, "CreateService");
  }
  std::wstring description = L"A sakk-klub szervere. The chess club's server.";
  configure(service, SERVICE_CONFIG_DESCRIPTION, SERVICE_DESCRIPTIONW{description.data()});
  restart_after_failures(service);
  // At a shutdown Windows would wait 10 s, which closing the port alone can take.
  constexpr Millis kTimeToStop = std::chrono::minutes(2);
  configure(service, SERVICE_CONFIG_PRESHUTDOWN_INFO,
            SERVICE_PRESHUTDOWN_INFO{kTimeToStop.count()});
}

void start_service() {
  const Service service = open_service();
  if (!service) throw Error(Cause::NotFound, win32::error_text(ERROR_SERVICE_DOES_NOT_EXIST));
  // Its state is no reason to leave it: Wine calls a service whose process has died running.
  settled_status(service);

  const std::filesystem::path report = club_folder() / win32::kServiceFailureFile;
  std::filesystem::remove(report);
  DWORD code = StartServiceW(service.get(), 0, nullptr) ? ERROR_SUCCESS : GetLastError();
  if (code == ERROR_SUCCESS || code == ERROR_SERVICE_ALREADY_RUNNING) {
    const SERVICE_STATUS_PROCESS status = settled_status(service);
    if (status.dwCurrentState == SERVICE_RUNNING) return;
    code = status.dwWin32ExitCode;
  }
  throw Error(Cause::Unavailable,
              std::filesystem::exists(report) ? read_file(report) : win32::error_text(code));
}

void stop_service() {
  const Service service = open_service();
  if (!service) return;
  const SERVICE_STATUS_PROCESS status = settled_status(service);
  if (status.dwCurrentState == SERVICE_STOPPED) return;

  const win32::Handle process = win32::own(OpenProcess(SYNCHRONIZE, FALSE, status.dwProcessId));
  SERVICE_STATUS ignored{};
  win32::require(ControlService(service.get(), SERVICE_CONTROL_STOP, &ignored), "ControlService");
  settled_status(service);
  // The program's file stays in use a little longer than the service runs.
  if (process) WaitForSingleObject(process.get(), std::chrono::milliseconds(kPatience).count());
}

void remove_service() {
  stop_service();
  if (const Service service = open_service()) {
    win32::require(
        DeleteService(service.get()) || GetLastError() == ERROR_SERVICE_MARKED_FOR_DELETE,
        "DeleteService");
  }
}

}  // namespace sakkok::setup
