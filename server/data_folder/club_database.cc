#include "server/data_folder/club_database.h"

#include <thread>

#include "base/system/disk.h"
#include "base/system/files.h"
#include "base/translate.h"
#include "db/postgres/tools.h"
#include "db/stores/writer_store.h"
#include "server/data_folder/backups.h"
#include "server/data_folder/replacement.h"
#include "server/runtime/log.h"
#include "server/runtime/time_source.h"

namespace sakkok::server {
namespace {

int cluster_version(const std::filesystem::path& data_folder) {
  return db::PrivateCluster(data_folder / kClusterFolder).major_version();
}

void require_own_postgres(const std::filesystem::path& data_folder) {
  const int major = cluster_version(data_folder);
  if (major == 0 || db::has_postgres(major)) return;
  std::string advice =
      tr("The club's database was made by PostgreSQL {0}, whose programs are gone. Install "
         "PostgreSQL {0} again and start the server: it then moves the club to the newest "
         "PostgreSQL by itself, and nothing is lost.",
         major);
  if (const auto backup = last_backup(data_folder, TimeSource().wall())) {
    advice += ' ' + tr("Or go on from the last backup, without what happened after it:");
    advice += fmt::format("\n  sakk-server --data-dir \"{}\" restore --overwrite \"{}\"",
                          path_to_utf8(std::filesystem::absolute(data_folder)), backup->path);
  }
  throw Error(Cause::NotFound, advice);
}

}  // namespace

std::unique_ptr<Database> open_database(const std::filesystem::path& data_folder,
                                        const std::string& database_url) {
  settle_replacement(data_folder, database_url);
  if (database_url.empty()) require_own_postgres(data_folder);
  auto database = std::make_unique<Database>(data_folder, database_url);
  clear_old_club_away(data_folder);
  return database;
}

void move_to_newer_postgres(const std::filesystem::path& data_folder) {
  const int major = cluster_version(data_folder);
  if (major == 0 || !db::has_postgres(major) || major >= db::preferred_postgres()) return;
  std::filesystem::path backup;
  try {
    const Replacement replacement(data_folder, "");
    backup = path_from_utf8(make_backup(data_folder, Database(data_folder, "").url(),
                                        {BackupOccasion::BeforeUpgrade, TimeSource().wall()})
                                .path);
    replacement.carry_out(backup / kDumpFile);
    log_info("moved to a newer PostgreSQL", {{"from", major}, {"to", db::preferred_postgres()}});
  } catch (const Error& failure) {
    log_warning("staying on the old PostgreSQL", {{"version", major}, {"cause", failure.what()}});
    // Each start tries again, and would leave one more.
    if (cluster_version(data_folder) == major) discard_path(backup);
  }
}

std::unique_ptr<db::Connection> connect_as_only_writer(Database& database) {
  auto connection = database.connect_for_writing();
  // The database takes a moment to notice that a server has just gone.
  constexpr int kAttempts = 30;
  for (int attempt = 1; !db::try_take_write_lock(*connection); ++attempt) {
    if (attempt == kAttempts)
      throw Error(Cause::WrongState, tr("A server is writing to this database. Stop it first."));
    std::this_thread::sleep_for(Millis(100));
  }
  return connection;
}

void back_up_before_migrating(const std::filesystem::path& data_folder, const Database& database,
                              int schema_version) {
  constexpr int kSchemaOfFirstRelease = 4;
  BackupOrder order{BackupOccasion::BeforeUpgrade, TimeSource().wall()};
  if (schema_version <= kSchemaOfFirstRelease) {
    try {
      order.format = DumpFormat::PgDump;
      make_backup(data_folder, database.url(), order);
      return;
    } catch (const Error& failure) {
      log_warning("only this release can restore the backup from before the upgrade",
                  {{"cause", failure.what()}});
      order.format = DumpFormat::Own;
    }
  }
  make_backup(data_folder, database.url(), order);
}

}  // namespace sakkok::server
