#pragma once

#include <filesystem>

#include "api/club.h"

// A backup is a folder with a dump of the database, the certificate and its key.
namespace sakkok::server {

enum class BackupOccasion { Daily, Asked, BeforeUpgrade, BeforeRestore };

// Makes it in the data folder's backups/, or in `parent`. Only the last 14 daily ones are kept.
api::Backup make_backup(const std::filesystem::path& data_folder, const std::string& database_url,
                        BackupOccasion occasion, WallTime now,
                        const std::filesystem::path& parent = {});

// Those of the data folder, the newest first.
std::vector<api::Backup> list_backups(const std::filesystem::path& data_folder);

// Throws an Error unless the folder is a backup.
void check_backup(const std::filesystem::path& backup);
void restore_backup(const std::filesystem::path& backup, const std::filesystem::path& data_folder,
                    const std::string& database_url);

}  // namespace sakkok::server
