#include "server/data_folder/folder_lock.h"

#include <thread>

#include "base/error.h"
#include "base/system/files.h"
#include "base/system/machine.h"
#include "base/time.h"
#include "base/translate.h"

namespace sakkok::server {

constexpr const char* kLockFile = "server.lock";

// Root could go on, but would leave files that the club's own account can no longer use.
std::shared_ptr<void> try_lock_folder(const std::filesystem::path& folder) {
  if (const std::string owner = other_owner_of(folder / kLockFile); !owner.empty()) {
    throw Error(Cause::Forbidden,
                tr("The club in {0} belongs to the account {1}. Run this as: sudo -u {1} …",
                   path_to_utf8(folder), owner));
  }
  return try_lock_file(folder / kLockFile);
}

std::shared_ptr<void> claim_data_folder(const std::filesystem::path& folder) {
  // A folder that was there before keeps its rights: it may be a shared one, or an installer's.
  // What is secret in it is closed file by file.
  if (!std::filesystem::is_directory(folder)) create_private_folder(folder);
  // The twin of a killed restore holds it for a moment, while it cleans up.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(3);
  std::shared_ptr<void> lock;
  while (!(lock = try_lock_folder(folder)) && std::chrono::steady_clock::now() < deadline)
    std::this_thread::sleep_for(Millis(50));
  if (!lock)
    throw Error(Cause::WrongState,
                tr("A server is already running on the folder {}.", path_to_utf8(folder)));
  return lock;
}

}  // namespace sakkok::server
