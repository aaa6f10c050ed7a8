#include "server/data_folder/backups.h"

#include <algorithm>

#include "base/crypto/crypto.h"
#include "base/error.h"
#include "base/system/files.h"
#include "base/translate.h"
#include "db/postgres/tools.h"
#include "db/postgres/values.h"
#include "server/rpc/certificate.h"
#include "server/runtime/log.h"

namespace sakkok::server {
namespace {

namespace fs = std::filesystem;

constexpr const char* kBackupsFolder = "backups";
constexpr const char* kDumpFile = "database.dump";
constexpr const char* kTimeFile = "time.txt";
constexpr std::size_t kDailyBackupsKept = 14;

std::string_view occasion_name(BackupOccasion occasion) {
  constexpr std::array kNames{"daily", "asked", "before-upgrade", "before-restore"};
  return kNames.at(raw(occasion));
}

// "2027-03-28-013000-daily", in UTC.
fs::path unused_backup_path(const fs::path& parent, BackupOccasion occasion, WallTime now) {
  std::string stamp = db::time_text(now).substr(0, 19);
  std::erase(stamp, ':');
  std::ranges::replace(stamp, ' ', '-');
  fs::path path = parent / fmt::format("{}-{}", stamp, occasion_name(occasion));
  for (int number = 2; fs::exists(path); ++number)
    path = parent / fmt::format("{}-{}-{}", stamp, number, occasion_name(occasion));
  return path;
}

void copy_certificate(const fs::path& from, const fs::path& to) {
  write_file(to / kKeyFile, read_file(from / kKeyFile), Readers::OwnerOnly);
  write_file(to / kCertificateFile, read_file(from / kCertificateFile));
}

api::Backup describe_backup(const fs::path& folder) {
  return {.path = path_to_utf8(folder),
          .made_time = db::parse_time(read_file(folder / kTimeFile)),
          .bytes = static_cast<std::int64_t>(fs::file_size(folder / kDumpFile))};
}

void drop_old_daily_backups(const fs::path& data_folder) {
  std::size_t seen = 0;
  for (const api::Backup& backup : list_backups(data_folder)) {
    if (backup.path.ends_with(occasion_name(BackupOccasion::Daily)) && ++seen > kDailyBackupsKept)
      fs::remove_all(path_from_utf8(backup.path));
  }
}

}  // namespace

api::Backup make_backup(const fs::path& data_folder, const std::string& database_url,
                        BackupOccasion occasion, WallTime now, const fs::path& parent) {
  const fs::path home = fs::absolute(parent.empty() ? data_folder / kBackupsFolder : parent);
  // It gets its name only when it is whole.
  const fs::path draft = home / fmt::format("{}.part", random_hex(4));
  create_private_folder(draft);
  fs::path folder;
  try {
    db::dump_database(database_url, draft / kDumpFile);
    copy_certificate(data_folder, draft);
    write_file(draft / kTimeFile, db::time_text(now));
    folder = unused_backup_path(home, occasion, now);
    fs::rename(draft, folder);
  } catch (...) {
    fs::remove_all(draft);
    throw;
  }
  log_info("backup made", {{"path", path_to_utf8(folder)}});
  if (occasion == BackupOccasion::Daily) drop_old_daily_backups(data_folder);
  return describe_backup(folder);
}

std::vector<api::Backup> list_backups(const fs::path& data_folder) {
  std::vector<api::Backup> backups;
  std::error_code none_yet;
  for (const fs::path& folder :
       fs::directory_iterator(fs::absolute(data_folder / kBackupsFolder), none_yet)) {
    if (folder.extension() != ".part" && fs::exists(folder / kTimeFile) &&
        fs::exists(folder / kDumpFile))
      backups.push_back(describe_backup(folder));
  }
  std::ranges::sort(backups, std::greater(), &api::Backup::made_time);
  return backups;
}

void check_backup(const fs::path& backup) {
  for (const char* file : {kDumpFile, kCertificateFile, kKeyFile}) {
    if (!fs::exists(backup / file)) {
      throw Error(Cause::BadInput,
                  tr("{0} is not a backup: it has no {1}.", path_to_utf8(backup), file));
    }
  }
}

void restore_backup(const fs::path& backup, const fs::path& data_folder,
                    const std::string& database_url) {
  db::restore_database(database_url, backup / kDumpFile);
  copy_certificate(backup, data_folder);
}

}  // namespace sakkok::server
