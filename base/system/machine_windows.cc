#include "base/system/machine.h"
#include "base/system/win32.h"

namespace sakkok {

std::shared_ptr<void> try_lock_file(const std::filesystem::path& path) {
  win32::Handle file = win32::own(CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ, nullptr,
                                              OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr));
  win32::require(file || GetLastError() == ERROR_SHARING_VIOLATION, "CreateFile");
  return file;
}

std::string other_owner_of(const std::filesystem::path& /*path*/) { return {}; }

}  // namespace sakkok
