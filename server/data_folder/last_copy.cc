#include "server/data_folder/last_copy.h"

#include "base/error.h"
#include "base/system/files.h"
#include "db/postgres/values.h"

namespace sakkok::server {

constexpr const char* kLastCopyFile = "last-copy.txt";

std::optional<WallTime> last_copy_time(const std::filesystem::path& data_folder) {
  try {
    return db::parse_time(read_file(data_folder / kLastCopyFile));
  } catch (const Error&) {
    return std::nullopt;
  }
}

void note_copy(const std::filesystem::path& data_folder, WallTime made) {
  write_file(data_folder / kLastCopyFile, db::time_text(made));
}

bool is_copy_old(WallTime copy, WallTime now) {
  return copy < now - std::chrono::days(14) || copy > now + std::chrono::days(1);
}

}  // namespace sakkok::server
