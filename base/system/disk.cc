#include "base/system/disk.h"

#include <vector>

#include "base/error.h"
#include "base/system/files.h"
#include "base/translate.h"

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

void create_folder(const std::filesystem::path& folder) {
  std::error_code fault;
  std::filesystem::create_directories(folder, fault);
  if (fault) {
    throw Error(Cause::Unavailable, tr("The folder {0} cannot be created: {1}.",
                                       path_to_utf8(folder), fault.message()));
  }
}

}  // namespace sakkok
