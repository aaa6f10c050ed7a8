#include <shlobj.h>

#include "base/club_files.h"
#include "base/system/files.h"
#include "base/system/win32.h"
#include "base/system/windows_service.h"
#include "installer/windows/setup/club_service.h"
#include "installer/windows/setup/desktop.h"

namespace sakkok::setup {
namespace {

// Empty where no Explorer runs.
win32::Handle desktop_token() {
  DWORD id = 0;
  GetWindowThreadProcessId(GetShellWindow(), &id);
  const win32::Handle shell = win32::own(OpenProcess(PROCESS_QUERY_INFORMATION, FALSE, id));
  if (!shell) return nullptr;
  const win32::Handle token = win32::process_token(shell.get(), TOKEN_DUPLICATE);
  HANDLE copy = nullptr;
  DuplicateTokenEx(token.get(), MAXIMUM_ALLOWED, nullptr, SecurityImpersonation, TokenPrimary,
                   &copy);
  return win32::own(copy);
}

void start_on_desktop(const std::filesystem::path& program, const std::vector<std::string>& words) {
  std::wstring line = win32::command_line(program, words);
  STARTUPINFOW startup{.cb = sizeof startup};
  PROCESS_INFORMATION process{};
  const win32::Handle token = desktop_token();
  // The first way needs the Secondary Logon service, which some PCs have turned off.
  const bool started =
      (token && CreateProcessWithTokenW(token.get(), 0, program.c_str(), line.data(), 0, nullptr,
                                        nullptr, &startup, &process)) ||
      CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, FALSE, 0, nullptr, nullptr,
                     &startup, &process);
  win32::require(started, "CreateProcess");
  CloseHandle(process.hThread);
  CloseHandle(process.hProcess);
}

// The club's folder is closed to the desktop's user, so he gets a file that he may read and delete.
std::string hand_over(const char* name, const std::string& content) {
  const std::filesystem::path file = program_folder() / name;
  write_file(file, content, Readers::OwnerOnly);
  if (const win32::Handle token = desktop_token()) {
    win32::set_rights(
        file, L"D:P(A;;FA;;;SY)(A;;FA;;;BA)(A;;FRSD;;;" + win32::account_of(token.get()) + L")");
  }
  return path_to_utf8(file);
}

std::string first_line(const std::filesystem::path& file) {
  const std::string text = read_file(file);
  return text.substr(0, text.find_first_of("\r\n")) + '\n';
}

}  // namespace

void open_player() { start_on_desktop(program_folder() / "SAKK.EXE", {}); }

void open_club() {
  start_service();
  const std::string invitation = first_line(win32::club_folder() / kInvitationFile);
  const std::filesystem::path code = win32::club_folder() / kSetupCodeFile;
  if (std::filesystem::exists(code)) {
    start_on_desktop(program_folder() / "SAKK.EXE",
                     {"--setup", hand_over("setup.txt", invitation + first_line(code))});
  } else {
    start_on_desktop(win32::known_folder(FOLDERID_System) / "notepad.exe",
                     {hand_over("invitation.txt", invitation)});
  }
}

}  // namespace sakkok::setup
