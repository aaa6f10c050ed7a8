#pragma once

#include <array>
#include <filesystem>

#include "api/club.h"
#include "server/rpc/certificate.h"

// A backup is a folder with a dump of the database, the certificate and its key, and its time.
namespace sakkok::server {

constexpr const char* kDumpFile = "database.dump";
constexpr const char* kTimeFile = "time.txt";
inline constexpr std::array kBackupFiles{kDumpFile, kCertificateFile, kKeyFile, kTimeFile};

enum class BackupOccasion { Daily, Asked, BeforeUpgrade, BeforeRestore };

// See db/postgres/dump.h and db::run_pg_dump().
enum class DumpFormat { Own, PgDump };

struct BackupOrder {
  BackupOccasion occasion = BackupOccasion::Asked;
  WallTime now;
  // Empty for the data folder's backups/.
  std::filesystem::path parent;
  // If a backup was made under this key before, that one is the answer.
  std::string key;
  DumpFormat format = DumpFormat::Own;
};

// One is made at a time. Only the last 14 daily ones are kept.
api::Backup make_backup(const std::filesystem::path& data_folder, const std::string& database_url,
                        const BackupOrder& order);

// Those of the data folder, the newest first.
std::vector<api::Backup> list_backups(const std::filesystem::path& data_folder);

// It passes over those that a wrong clock dated in the future.
std::optional<api::Backup> last_backup(const std::filesystem::path& data_folder, WallTime now);

// Removes what a killed backup left.
void discard_unfinished_backups(const std::filesystem::path& data_folder);

// "2027-03-28-013000", in UTC.
std::string file_name_stamp(WallTime time);

struct CheckedBackup {
  Certificate certificate;
  std::string club_name;
  int accounts = 0;
  std::optional<WallTime> made_time;
};
// Reads all of it, and throws an Error that says what is wrong with it.
CheckedBackup check_backup(const std::filesystem::path& backup);

}  // namespace sakkok::server
