#include "server/data_folder/restore.h"

#include "base/crypto/crypto.h"
#include "base/system/files.h"
#include "base/translate.h"
#include "db/postgres/migrations.h"
#include "server/data_folder/backups.h"
#include "server/data_folder/club_database.h"
#include "server/data_folder/copy_file.h"
#include "server/data_folder/replacement.h"
#include "server/runtime/time_source.h"

namespace sakkok::server {
namespace {

namespace fs = std::filesystem;

void require_leave_to_overwrite(const RestoreOrder& order) {
  if (order.overwrite) return;
  throw Error(
      Cause::WrongState,
      tr("The database already holds a club or other data. To replace it, add --overwrite."));
}

void back_up_old_club(const fs::path& data_folder, Database& database, db::Connection& connection,
                      const RestoreOrder& order) {
  if (db::is_blank(connection)) return;
  require_leave_to_overwrite(order);
  make_backup(data_folder, database.url(),
              {.occasion = BackupOccasion::BeforeRestore,
               .now = TimeSource().wall(),
               .format = db::holds_club(connection) ? DumpFormat::Own : DumpFormat::PgDump});
}

// Whether nothing is lost with it any more.
bool secure_private_cluster(const fs::path& data_folder, const RestoreOrder& order) {
  if (!fs::exists(data_folder / kClusterFolder / "data")) return true;
  try {
    Database database(data_folder, "");
    back_up_old_club(data_folder, database, *connect_as_only_writer(database), order);
    return true;
  } catch (const Error&) {
    require_leave_to_overwrite(order);
    return false;
  }
}

}  // namespace

fs::path restore_backup(const fs::path& data_folder, const std::string& database_url,
                        const RestoreOrder& order) {
  const Replacement replacement(data_folder, database_url);
  fs::path backup = order.source;
  if (!fs::is_directory(backup)) {
    backup = replacement.scratch_folder();
    unpack_copy(order.source, backup);
  }
  save_certificate(replacement.new_club(), check_backup(backup).certificate);

  fs::path kept;
  std::unique_ptr<db::Connection> keeps_servers_out;
  if (!database_url.empty()) {
    Database database(data_folder, database_url);
    keeps_servers_out = connect_as_only_writer(database);
    back_up_old_club(data_folder, database, *keeps_servers_out, order);
  } else if (!secure_private_cluster(data_folder, order)) {
    const std::string name =
        fmt::format("replaced-{}-{}", file_name_stamp(TimeSource().wall()), random_hex(2));
    replacement.keep_old_club_as(name);
    kept = data_folder / name;
  }
  replacement.carry_out(backup / kDumpFile);
  clear_old_club_away(data_folder);
  return kept;
}

}  // namespace sakkok::server
