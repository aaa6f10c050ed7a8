#include <aclapi.h>

#include <set>

#include "base/error.h"
#include "base/system/files.h"
#include "base/system/win32.h"
#include "base/system/windows_service.h"
#include "installer/windows/setup/folders.h"

namespace sakkok::setup {
namespace {

bool is_link(const std::filesystem::path& path) {
  return (GetFileAttributesW(path.c_str()) & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
}

bool is_empty_folder(const std::filesystem::path& path) {
  std::error_code closed;
  return !is_link(path) && std::filesystem::is_directory(path, closed) &&
         std::filesystem::is_empty(path, closed);
}

// Of a link itself, not of its target. Empty if it is closed even to administrators.
std::wstring owner_of(const std::filesystem::path& path) {
  const win32::Handle file = win32::own(CreateFileW(
      path.c_str(), READ_CONTROL, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
      OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT, nullptr));
  PSID owner = nullptr;
  PSECURITY_DESCRIPTOR descriptor = nullptr;
  if (!file || GetSecurityInfo(file.get(), SE_FILE_OBJECT, OWNER_SECURITY_INFORMATION, &owner,
                               nullptr, nullptr, nullptr, &descriptor) != ERROR_SUCCESS) {
    return {};
  }
  const win32::LocalMemory memory(descriptor);
  return owner != nullptr ? win32::sid_text(owner) : L"";
}

void require_owners(const std::filesystem::path& path, const std::set<std::wstring>& trusted) {
  if (!trusted.contains(owner_of(path))) {
    throw Error(Cause::Forbidden, path_to_utf8(std::filesystem::path(path).make_preferred()));
  }
  if (is_link(path) || !std::filesystem::is_directory(path)) return;
  for (const auto& entry : std::filesystem::directory_iterator(path)) {
    require_owners(entry.path(), trusted);
  }
}

void require_trusted_owners(const std::filesystem::path& folder) {
  constexpr const wchar_t* kSystem = L"S-1-5-18";
  constexpr const wchar_t* kAdministrators = L"S-1-5-32-544";
  // Only a drive that keeps no rights, such as a FAT one, has this owner.
  constexpr const wchar_t* kEveryone = L"S-1-1-0";
  const win32::Handle installer = win32::process_token(GetCurrentProcess(), TOKEN_QUERY);
  require_owners(folder, {kSystem, kAdministrators, kEveryone, win32::kServiceSid,
                          win32::account_of(installer.get())});
}

}  // namespace

// An empty folder will be made anew.
void require_trusted(const std::filesystem::path& folder) {
  if (GetFileAttributesW(folder.c_str()) == INVALID_FILE_ATTRIBUTES) return;
  if (!is_empty_folder(folder)) require_trusted_owners(folder);
}

void claim_folder(const std::filesystem::path& folder, const std::wstring& rights) {
  if (is_empty_folder(folder)) RemoveDirectoryW(folder.c_str());
  std::filesystem::create_directories(folder.parent_path());
  // It has its rights from its first moment, so nobody can slip a file in.
  const win32::LocalMemory descriptor = win32::security_descriptor(rights);
  SECURITY_ATTRIBUTES attributes{sizeof attributes, descriptor.get(), FALSE};
  if (CreateDirectoryW(folder.c_str(), &attributes)) return;
  win32::require(GetLastError() == ERROR_ALREADY_EXISTS, "CreateDirectory");
  require_trusted_owners(folder);
  win32::set_rights(folder, rights);
  // Until now, others may have been free to add to it.
  require_trusted_owners(folder);
}

}  // namespace sakkok::setup
