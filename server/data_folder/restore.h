#pragma once

#include <filesystem>
#include <string>

namespace sakkok::server {

struct RestoreOrder {
  // A backup's folder, or a copy's file.
  std::filesystem::path source;
  // Without it, a club that is there is not replaced.
  bool overwrite = false;
};

// All or nothing. The caller has claimed the data folder, and no server runs. A club that is there
// is backed up first. If it is too damaged for that, its files are kept, in the folder that is
// returned.
std::filesystem::path restore_backup(const std::filesystem::path& data_folder,
                                     const std::string& database_url, const RestoreOrder& order);

}  // namespace sakkok::server
