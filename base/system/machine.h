#pragma once

#include <filesystem>
#include <memory>
#include <string>

// What a server needs from the machine that it runs on.
namespace sakkok {

// Takes a lock that lasts while the returned handle, and this process, live. Returns null when
// another process holds it.
std::shared_ptr<void> try_lock_file(const std::filesystem::path& path);

// The name of the account that owns the file, if that is not the one that runs this program. Empty
// otherwise, and on Windows, where new files take their rights from their folder.
std::string other_owner_of(const std::filesystem::path& path);

}  // namespace sakkok
