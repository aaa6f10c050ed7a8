#pragma once

// What the *_windows.cc files share. No other file may include it: <windows.h> is full of macros.
#include <windows.h>

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace sakkok::win32 {

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

// Empty for both of Windows' ways to say "no handle".
inline Handle own(HANDLE handle) {
  return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

using Service = std::unique_ptr<SC_HANDLE__, decltype(&CloseServiceHandle)>;

struct LocalFreer {
  void operator()(void* memory) const { LocalFree(memory); }
};
using LocalMemory = std::unique_ptr<void, LocalFreer>;

std::wstring to_wide(std::string_view utf8);
std::string to_utf8(std::wstring_view wide);

// In the language of Windows, without a full stop.
std::string error_text(DWORD code = GetLastError());

// Throws an Error that names the call and the last error.
void require(bool succeeded, std::string_view call);

// Quoted so that the program gets back exactly these words.
std::wstring command_line(const std::filesystem::path& program,
                          const std::vector<std::string>& arguments);

std::filesystem::path known_folder(const GUID& id);

Handle process_token(HANDLE process, DWORD access);

// An account as a SID such as "S-1-5-18". Names of accounts are translated; SIDs are not.
std::wstring sid_text(PSID sid);
std::wstring account_of(HANDLE token);

// Reads a security descriptor in Windows' notation, SDDL.
LocalMemory security_descriptor(const std::wstring& sddl);

// Replaces the rights of a file or folder, and its owner if `sddl` names one. It inherits no more.
void set_rights(const std::filesystem::path& path, const std::wstring& sddl);

}  // namespace sakkok::win32
