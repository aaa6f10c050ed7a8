#include "server/data_folder/backups.h"

#include <algorithm>
#include <thread>

#include "base/crypto/crypto.h"
#include "base/error.h"
#include "base/system/disk.h"
#include "base/system/files.h"
#include "base/system/machine.h"
#include "base/translate.h"
#include "db/postgres/dump.h"
#include "db/postgres/dump_reader.h"
#include "db/postgres/tools.h"
#include "db/postgres/values.h"
#include "server/runtime/log.h"

namespace sakkok::server {
namespace {

namespace fs = std::filesystem;

constexpr const char* kBackupsFolder = "backups";
constexpr const char* kBackupLockFile = "backup.lock";
constexpr const char* kOrderKeyFile = "request.txt";
constexpr std::size_t kDailyBackupsKept = 14;
constexpr std::size_t kDraftNameBytes = 4;

std::string_view occasion_name(BackupOccasion occasion) {
  constexpr std::array kNames{"daily", "asked", "before-upgrade", "before-restore"};
  return kNames.at(raw(occasion));
}

fs::path unused_backup_path(const fs::path& parent, BackupOccasion occasion, WallTime now) {
  const std::string stamp = file_name_stamp(now);
  fs::path path = parent / fmt::format("{}-{}", stamp, occasion_name(occasion));
  for (int number = 2; fs::exists(path); ++number)
    path = parent / fmt::format("{}-{}-{}", stamp, number, occasion_name(occasion));
  return path;
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::error_code none_yet;
  return {fs::directory_iterator(folder, none_yet), {}};
}

// The folder may be a stick, with other people's files on it.
void discard_backup_drafts(const fs::path& home) {
  for (const fs::path& entry : entries_of(home)) {
    const std::string stem = path_to_utf8(entry.stem());
    if (entry.extension() == ".part" && fs::is_directory(entry) &&
        stem.size() == 2 * kDraftNameBytes &&
        stem.find_first_not_of("0123456789abcdef") == std::string::npos) {
      discard_path(entry);
    }
  }
}

std::shared_ptr<void> await_backup_lock(const fs::path& data_folder) {
  std::shared_ptr<void> lock;
  while (!(lock = try_lock_file(data_folder / kBackupLockFile)))
    std::this_thread::sleep_for(Millis(50));
  return lock;
}

std::optional<WallTime> time_of_backup(const fs::path& folder) {
  try {
    return db::parse_time(read_file(folder / kTimeFile));
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::optional<api::Backup> describe_backup(const fs::path& folder) {
  std::error_code no_dump;
  const std::uintmax_t bytes = fs::file_size(folder / kDumpFile, no_dump);
  const std::optional<WallTime> time = time_of_backup(folder);
  if (no_dump || !time || folder.extension() == ".part") return std::nullopt;
  return api::Backup{path_to_utf8(folder), *time, static_cast<std::int64_t>(bytes)};
}

std::optional<api::Backup> backup_with_key(const fs::path& home, const std::string& key) {
  if (key.empty()) return std::nullopt;
  for (const fs::path& folder : entries_of(home)) {
    std::error_code not_a_folder;
    if (fs::exists(folder / kOrderKeyFile, not_a_folder) &&
        read_file(folder / kOrderKeyFile) == key)
      return describe_backup(folder);
  }
  return std::nullopt;
}

// A broken key is a reason to restore, so it must not stop the backup that comes first.
Certificate certificate_to_keep(const fs::path& data_folder, BackupOccasion occasion) {
  try {
    return load_certificate(data_folder);
  } catch (const Error&) {
    if (occasion != BackupOccasion::BeforeRestore) throw;
    return make_certificate();
  }
}

// Those dated in the future are not counted, or they would push every new one out.
void drop_old_daily_backups(const fs::path& data_folder, WallTime now) {
  std::size_t seen = 0;
  for (const api::Backup& backup : list_backups(data_folder)) {
    if (backup.path.ends_with(occasion_name(BackupOccasion::Daily)) && backup.made_time <= now &&
        ++seen > kDailyBackupsKept) {
      discard_path(path_from_utf8(backup.path));
    }
  }
}

}  // namespace

std::string file_name_stamp(WallTime time) {
  std::string stamp = db::time_text(time).substr(0, 19);
  std::erase(stamp, ':');
  std::ranges::replace(stamp, ' ', '-');
  return stamp;
}

api::Backup make_backup(const fs::path& data_folder, const std::string& database_url,
                        const BackupOrder& order) {
  const fs::path home =
      fs::absolute(order.parent.empty() ? data_folder / kBackupsFolder : order.parent);
  if (order.parent.empty()) create_private_folder(home);
  const auto lock = await_backup_lock(data_folder);
  discard_backup_drafts(home);
  if (const auto earlier = backup_with_key(home, order.key)) return *earlier;

  // It gets its name only when it is whole.
  const fs::path draft = home / (random_hex(kDraftNameBytes) + ".part");
  const fs::path folder = unused_backup_path(home, order.occasion, order.now);
  create_private_folder(draft);
  try {
    const auto dump = order.format == DumpFormat::Own ? db::write_dump : db::run_pg_dump;
    dump(database_url, draft / kDumpFile);
    save_certificate(draft, certificate_to_keep(data_folder, order.occasion));
    write_file(draft / kTimeFile, db::time_text(order.now));
    if (!order.key.empty()) write_file(draft / kOrderKeyFile, order.key);
    move_path(draft, folder);
  } catch (...) {
    discard_path(draft);
    throw;
  }
  log_info("backup made", {{"path", path_to_utf8(folder)}});
  if (order.occasion == BackupOccasion::Daily) drop_old_daily_backups(data_folder, order.now);
  return describe_backup(folder).value();
}

std::vector<api::Backup> list_backups(const fs::path& data_folder) {
  std::vector<api::Backup> backups;
  for (const fs::path& folder : entries_of(fs::absolute(data_folder / kBackupsFolder))) {
    if (const auto backup = describe_backup(folder)) backups.push_back(*backup);
  }
  std::ranges::sort(backups, std::greater(), &api::Backup::made_time);
  return backups;
}

std::optional<api::Backup> last_backup(const fs::path& data_folder, WallTime now) {
  for (const api::Backup& backup : list_backups(data_folder)) {
    if (backup.made_time <= now) return backup;
  }
  return std::nullopt;
}

void discard_unfinished_backups(const fs::path& data_folder) {
  if (const auto lock = try_lock_file(data_folder / kBackupLockFile))
    discard_backup_drafts(data_folder / kBackupsFolder);
}

CheckedBackup check_backup(const fs::path& backup) {
  // A link could lead to any file of this PC.
  const auto has = [&](const char* file) {
    return fs::is_regular_file(fs::symlink_status(backup / file));
  };
  for (const char* file : {kDumpFile, kCertificateFile, kKeyFile}) {
    if (!has(file)) throw Error(Cause::BadInput, tr("It is not a backup: it has no {}.", file));
  }
  CheckedBackup checked{.made_time = has(kTimeFile) ? time_of_backup(backup) : std::nullopt};
  try {
    checked.certificate = load_certificate(backup);
  } catch (const Error& error) {
    if (error.cause() != Cause::BadInput) throw;
    throw Error(Cause::BadInput, tr("Its {0} or its {1} is damaged.", kKeyFile, kCertificateFile));
  }
  const db::DumpSummary dump = db::summarise_dump(backup / kDumpFile);
  checked.club_name = dump.club_name;
  checked.accounts = dump.accounts;
  return checked;
}

}  // namespace sakkok::server
