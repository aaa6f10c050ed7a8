#include "base/system/disk.h"

#include <vector>

#include "base/system/files.h"

namespace sakkok {

void discard_path(const std::filesystem::path& path) {
  std::error_code left_for_next_time;
  std::filesystem::remove_all(path, left_for_next_time);
}

void discard_drafts(const std::filesystem::path& folder, std::string_view prefix) {
  std::error_code no_folder;
  const std::vector<std::filesystem::path> entries(
      std::filesystem::directory_iterator(folder, no_folder), {});
  for (const std::filesystem::path& entry : entries) {
    if (path_to_utf8(entry.filename()).starts_with(prefix)) discard_path(entry);
  }
}

}  // namespace sakkok
