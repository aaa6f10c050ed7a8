#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <cstdlib>

#include "base/error.h"
#include "base/system/disk.h"
#include "base/system/files.h"
#include "base/translate.h"

namespace sakkok {
namespace {

bool write_and_sync(int file, std::string_view content) {
  while (!content.empty()) {
    const ssize_t written = ::write(file, content.data(), content.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) content.remove_prefix(static_cast<std::size_t>(written));
  }
  return ::fsync(file) == 0;
}

// A rename is on the disk only when its folder is.
void sync_folder_of(const std::filesystem::path& path) {
  const int folder =
      ::open(std::filesystem::absolute(path).parent_path().c_str(), O_RDONLY | O_CLOEXEC);
  if (folder < 0) return;
  ::fsync(folder);
  ::close(folder);
}

Error write_failure(const std::filesystem::path& path, std::error_code cause) {
  return {Cause::Unavailable, tr("{0} cannot be written: {1}.", path.string(), cause.message())};
}

// An empty variable counts as unset.
std::filesystem::path folder_in_variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

void write_file(const std::filesystem::path& path, std::string_view content, Readers readers) {
  // The rename would put a plain file in the place of a pipe or a device, such as /dev/null.
  if (std::error_code ignored; std::filesystem::is_other(path, ignored)) {
    throw write_failure(path, std::make_error_code(std::errc::operation_not_supported));
  }
  static std::atomic<int> serial = 0;
  const std::string draft = fmt::format("{}.{}-{}.part", path.string(), ::getpid(), ++serial);
  const int file = ::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                          readers == Readers::OwnerOnly ? 0600 : 0666);
  const bool done =
      file >= 0 && write_and_sync(file, content) && ::rename(draft.c_str(), path.c_str()) == 0;
  const std::error_code cause(errno, std::generic_category());
  if (file >= 0) ::close(file);
  if (!done) {
    ::unlink(draft.c_str());
    throw write_failure(path, cause);
  }
  sync_folder_of(path);
}

void flush_file(const std::filesystem::path& path) {
  const int file = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const bool done = file >= 0 && ::fsync(file) == 0;
  const std::error_code cause(errno, std::generic_category());
  if (file >= 0) ::close(file);
  if (!done) throw write_failure(path, cause);
  sync_folder_of(path);
}

void move_path(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (::rename(from.c_str(), to.c_str()) != 0) {
    const std::string cause = std::generic_category().message(errno);
    throw Error(Cause::Unavailable,
                tr("{0} cannot be renamed to {1}: {2}.", from.string(), to.string(), cause));
  }
  sync_folder_of(to);
  sync_folder_of(from);
}

void create_private_folder(const std::filesystem::path& path) {
  std::error_code cause;
  std::filesystem::create_directories(path, cause);
  if (!cause) std::filesystem::permissions(path, std::filesystem::perms::owner_all, cause);
  if (cause) {
    throw Error(Cause::Unavailable,
                tr("The folder {0} cannot be created: {1}.", path.string(), cause.message()));
  }
}

std::filesystem::path settings_folder() {
  if (auto chosen = folder_in_variable("SAKKOK_HOME"); !chosen.empty()) return chosen;
  const std::filesystem::path config = folder_in_variable("XDG_CONFIG_HOME");
  return (config.empty() ? folder_in_variable("HOME") / ".config" : config) / "sakkok";
}

std::filesystem::path program_folder() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

}  // namespace sakkok
