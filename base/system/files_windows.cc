#include <shlobj.h>

#include <atomic>
#include <set>

#include "base/error.h"
#include "base/system/disk.h"
#include "base/system/files.h"
#include "base/system/win32.h"
#include "base/system/windows_service.h"
#include "base/translate.h"

namespace sakkok {
namespace {

bool belongs_to_the_service(const std::filesystem::path& path) {
  const std::wstring club = (win32::club_folder() / "").native();
  const std::wstring name = (std::filesystem::absolute(path).lexically_normal() / "").native();
  return _wcsnicmp(name.c_str(), club.c_str(), club.size()) == 0;
}

// The system and the administrators can take any file anyway. One who restores a backup by hand
// must not lock the service out of its files.
std::wstring private_rights(const std::filesystem::path& path, const std::wstring& inheritance) {
  const win32::Handle token = win32::process_token(GetCurrentProcess(), TOKEN_QUERY);
  std::set<std::wstring> accounts{L"SY", L"BA", win32::account_of(token.get())};
  if (belongs_to_the_service(path)) accounts.insert(win32::kServiceSid);
  std::wstring sddl = L"D:P";
  for (const std::wstring& account : accounts) {
    sddl += L"(A;" + inheritance + L";FA;;;" + account + L")";
  }
  return sddl;
}

// These two answer with Windows' error code.
DWORD write_draft(const std::filesystem::path& draft, std::string_view content, Readers readers) {
  const win32::LocalMemory rights = readers == Readers::OwnerOnly
                                        ? win32::security_descriptor(private_rights(draft, L""))
                                        : nullptr;
  SECURITY_ATTRIBUTES attributes{sizeof attributes, rights.get(), FALSE};
  const win32::Handle file = win32::own(CreateFileW(draft.c_str(), GENERIC_WRITE, 0, &attributes,
                                                    CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr));
  if (!file) return GetLastError();
  while (!content.empty()) {
    const auto size = static_cast<DWORD>(std::min(content.size(), kMaxFileSize));
    DWORD written = 0;
    if (!WriteFile(file.get(), content.data(), size, &written, nullptr)) return GetLastError();
    content.remove_prefix(written);
  }
  return FlushFileBuffers(file.get()) ? ERROR_SUCCESS : GetLastError();
}

// Virus scanners and the search index hold a new file for a moment, and with it its folder.
DWORD move_patiently(const std::filesystem::path& from, const std::filesystem::path& to) {
  constexpr DWORD kPauseMs = 50;
  std::error_code unknown;
  // A new cluster has a thousand files to be scanned.
  const int attempts = std::filesystem::is_directory(from, unknown) ? 1200 : 60;
  for (int attempt = 1;; ++attempt) {
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
      return ERROR_SUCCESS;
    }
    const DWORD code = GetLastError();
    const bool is_held = code == ERROR_SHARING_VIOLATION || code == ERROR_ACCESS_DENIED;
    if (!is_held || attempt == attempts) return code;
    Sleep(kPauseMs);
  }
}

}  // namespace

void write_file(const std::filesystem::path& path, std::string_view content, Readers readers) {
  static std::atomic<int> serial = 0;
  std::filesystem::path draft = path;
  draft += fmt::format(".{}-{}.part", GetCurrentProcessId(), ++serial);
  DWORD code = write_draft(draft, content, readers);
  if (code == ERROR_SUCCESS) code = move_patiently(draft, path);
  if (code != ERROR_SUCCESS) {
    DeleteFileW(draft.c_str());
    throw Error(Cause::Unavailable,
                tr("{0} cannot be written: {1}.", path_to_utf8(path), win32::error_text(code)));
  }
}

void flush_file(const std::filesystem::path& path) {
  constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  const win32::Handle file = win32::own(CreateFileW(path.c_str(), GENERIC_WRITE, kShareAll, nullptr,
                                                    OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr));
  if (file && FlushFileBuffers(file.get())) return;
  const std::string cause = win32::error_text();
  throw Error(Cause::Unavailable, tr("{0} cannot be written: {1}.", path_to_utf8(path), cause));
}

void move_path(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (const DWORD code = move_patiently(from, to); code != ERROR_SUCCESS) {
    throw Error(Cause::Unavailable, tr("{0} cannot be renamed to {1}: {2}.", path_to_utf8(from),
                                       path_to_utf8(to), win32::error_text(code)));
  }
}

void create_private_folder(const std::filesystem::path& path) {
  create_folder(path);
  win32::set_rights(path, private_rights(path, L"OICI"));
}

std::filesystem::path settings_folder() {
  if (const wchar_t* chosen = _wgetenv(L"SAKKOK_HOME"); chosen != nullptr && *chosen != 0)
    return chosen;
  return win32::known_folder(FOLDERID_RoamingAppData) / "Sakkok";
}

std::filesystem::path win32::club_folder() { return known_folder(FOLDERID_ProgramData) / "Sakkok"; }

std::filesystem::path program_folder() {
  std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
  name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
  return std::filesystem::path(name).parent_path();
}

}  // namespace sakkok
