#include "server/program/offline_commands.h"

#include "base/system/files.h"
#include "base/translate.h"
#include "base/unicode/text.h"
#include "db/postgres/migrations.h"
#include "db/stores/account_store.h"
#include "db/stores/writer_store.h"
#include "server/accounts/credentials.h"
#include "server/data_folder/backups.h"
#include "server/data_folder/folder_lock.h"
#include "server/rpc/certificate.h"
#include "server/runtime/database.h"

namespace sakkok::server {
namespace {

void require_club(const std::filesystem::path& folder) {
  if (!std::filesystem::exists(folder / kCertificateFile)) {
    throw Error(Cause::NotFound, tr("There is no club in the folder {}.", path_to_utf8(folder)));
  }
}

std::unique_ptr<db::Connection> connect_as_only_writer(Database& database) {
  auto connection = database.connect_for_writing();
  if (!db::try_take_write_lock(*connection)) {
    throw Error(Cause::WrongState, tr("A server is writing to this database. Stop it first."));
  }
  return connection;
}

}  // namespace

std::string back_up_club(const ServerOptions& options, const std::filesystem::path& parent) {
  const std::filesystem::path& folder = options.data_folder;
  require_club(folder);
  const auto back_up = [&](const std::string& url) {
    return make_backup(folder, url, BackupOccasion::Asked, TimeSource().wall(), parent).path;
  };
  if (!options.database_url.empty()) return back_up(options.database_url);
  if (const auto lock = try_lock_folder(folder)) return back_up(Database(folder, "").url());
  return back_up(db::PrivateCluster(folder / kClusterFolder).url());
}

void restore_club(const ServerOptions& options, const std::filesystem::path& backup,
                  bool overwrite) {
  check_backup(backup);
  const auto lock = claim_data_folder(options.data_folder);
  Database database(options.data_folder, options.database_url);
  const auto connection = connect_as_only_writer(database);
  if (!db::is_blank(*connection)) {
    if (!overwrite) {
      throw Error(
          Cause::WrongState,
          tr("The database already holds a club or other data. To replace it, add --overwrite."));
    }
    load_or_make_certificate(options.data_folder);
    make_backup(options.data_folder, database.url(), BackupOccasion::BeforeRestore,
                TimeSource().wall());
  }
  restore_backup(backup, options.data_folder, database.url());
}

std::string reset_password_offline(const ServerOptions& options, std::string_view login) {
  require_club(options.data_folder);
  const auto lock = claim_data_folder(options.data_folder);
  Database database(options.data_folder, options.database_url);
  const auto connection = connect_as_only_writer(database);
  if (db::schema_version(*connection) != db::newest_schema_version()) {
    throw Error(
        Cause::WrongState,
        tr("The database is not up to date. Start and stop the server once, and try again."));
  }
  const auto account = db::account_by_login(*connection, fold_case(login));
  if (!account) throw Error(Cause::NotFound, tr("Nobody has the login \"{}\".", login));

  const db::WriterState state = db::begin_term(*connection);
  Transaction tx{{*connection, state.play_time, TimeSource().wall()}};
  db::begin_batch(tx.db);
  db::remove_sessions(tx.db, db::sessions_of(tx.db, account->account_id));
  std::string code = reissue_code(tx, {}, account->account_id).code;
  db::commit_batch(tx.db, state, true);
  return code;
}

}  // namespace sakkok::server
