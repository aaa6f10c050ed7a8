#include <cstdlib>
#include <utility>

#include "base/error.h"
#include "base/system/files.h"
#include "base/system/win32.h"
#include "base/system/windows_service.h"
#include "base/translate.h"
#include "server/main/service.h"

namespace sakkok::server {
namespace {

// Creating the database, or recovering it after a power cut, can take this long.
constexpr DWORD kPendingMs = 5 * 60 * 1000;

// Windows calls back without a context, so the one service is global.
struct {
  ServerOptions options;
  StopSignal stop;
  SERVICE_STATUS_HANDLE handle = nullptr;
} service;

void report_state(DWORD state, DWORD error = NO_ERROR) {
  const bool pending = state == SERVICE_START_PENDING || state == SERVICE_STOP_PENDING;
  // The early notice of a shutdown leaves time to stop PostgreSQL cleanly.
  constexpr DWORD kStops = SERVICE_ACCEPT_STOP | SERVICE_ACCEPT_PRESHUTDOWN;
  SERVICE_STATUS status{.dwServiceType = SERVICE_WIN32_OWN_PROCESS,
                        .dwCurrentState = state,
                        .dwControlsAccepted = state == SERVICE_RUNNING ? kStops : 0,
                        .dwWin32ExitCode = error,
                        .dwServiceSpecificExitCode = 1,
                        .dwWaitHint = pending ? kPendingMs : 0};
  SetServiceStatus(service.handle, &status);
}

DWORD WINAPI on_control(DWORD control, DWORD /*event*/, void* /*data*/, void* /*context*/) {
  if (control == SERVICE_CONTROL_STOP || control == SERVICE_CONTROL_PRESHUTDOWN) {
    report_state(SERVICE_STOP_PENDING);
    service.stop.raise();
    return NO_ERROR;
  }
  return control == SERVICE_CONTROL_INTERROGATE ? NO_ERROR : ERROR_CALL_NOT_IMPLEMENTED;
}

// A service has no console. The installer shows this file.
void leave_failure(const std::exception& failure) {
  try {
    write_file(service.options.data_folder / win32::kServiceFailureFile, failure.what());
  } catch (const Error&) {
    // The folder itself is the trouble; the event log still gets the exit code.
  }
}

void WINAPI service_main(DWORD /*count*/, wchar_t** /*arguments*/) {
  service.handle = RegisterServiceCtrlHandlerExW(win32::kServiceName, on_control, nullptr);
  report_state(SERVICE_START_PENDING);
  const bool hungarian = PRIMARYLANGID(GetSystemDefaultUILanguage()) == LANG_HUNGARIAN;
  const LanguageScope language(hungarian ? Language::Hungarian : Language::English);
  bool has_run = false;
  try {
    run_server(service.options, service.stop, [&](const ReadyServer&) {
      if (!std::exchange(has_run, true)) report_state(SERVICE_RUNNING);
    });
    report_state(SERVICE_STOPPED);
  } catch (const std::exception& failure) {
    leave_failure(failure);
    // Until its own next start, Windows restarts only a service that ends without a word.
    if (has_run && !service.stop.wait_for({})) std::_Exit(1);
    report_state(SERVICE_STOPPED, ERROR_SERVICE_SPECIFIC_ERROR);
  }
}

}  // namespace

void run_as_service(const ServerOptions& options) {
  service.options = options;
  std::wstring name = win32::kServiceName;
  const SERVICE_TABLE_ENTRYW services[] = {{name.data(), service_main}, {}};
  if (!StartServiceCtrlDispatcherW(services)) {
    throw Error(Cause::BadInput, tr("Only the service manager of Windows may pass --service."));
  }
}

}  // namespace sakkok::server
