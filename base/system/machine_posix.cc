#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/system/machine.h"

namespace sakkok {

std::shared_ptr<void> try_lock_file(const std::filesystem::path& path) {
  const int file = ::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (file < 0) throw std::system_error(errno, std::generic_category(), path.string());
  const std::shared_ptr<int> handle(new int(file), [](const int* held) {
    ::close(*held);
    delete held;
  });
  return ::flock(file, LOCK_EX | LOCK_NB) == 0 ? handle : nullptr;
}

std::string other_owner_of(const std::filesystem::path& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0 || status.st_uid == ::geteuid()) return {};
  const passwd* owner = ::getpwuid(status.st_uid);
  return owner != nullptr ? owner->pw_name : "#" + std::to_string(status.st_uid);
}

}  // namespace sakkok
