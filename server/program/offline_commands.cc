#include "server/program/offline_commands.h"

#include "base/system/files.h"
#include "base/translate.h"
#include "base/unicode/text.h"
#include "db/postgres/migrations.h"
#include "db/stores/account_store.h"
#include "db/stores/writer_store.h"
#include "server/accounts/credentials.h"
#include "server/data_folder/backups.h"
#include "server/data_folder/club_database.h"
#include "server/data_folder/folder_lock.h"
#include "server/data_folder/last_copy.h"
#include "server/data_folder/replacement.h"

namespace sakkok::server {
namespace {

// A restore that was killed may not have put the certificate in its place yet.
void require_club(const std::filesystem::path& folder) {
  if (!std::filesystem::exists(folder / kCertificateFile) && !has_decided_replacement(folder)) {
    throw Error(Cause::NotFound, tr("There is no club in the folder {}.", path_to_utf8(folder)));
  }
}

}  // namespace

std::string back_up_club(const ServerOptions& options, const std::filesystem::path& parent) {
  const std::filesystem::path& folder = options.data_folder;
  require_club(folder);
  const auto back_up = [&](const std::string& url) {
    const api::Backup backup =
        make_backup(folder, url, {.now = TimeSource().wall(), .parent = parent});
    if (!parent.empty()) note_copy(folder, backup.made_time);
    return backup.path;
  };
  if (const auto lock = try_lock_folder(folder))
    return back_up(open_database(folder, options.database_url)->url());
  if (has_decided_replacement(folder))
    throw Error(Cause::WrongState, tr("A restore is under way."));
  return back_up(options.database_url.empty() ? db::PrivateCluster(folder / kClusterFolder).url()
                                              : options.database_url);
}

std::filesystem::path restore_club(const ServerOptions& options, const RestoreOrder& order) {
  const std::string name = path_to_utf8(order.source);
  if (!std::filesystem::exists(order.source))
    throw Error(Cause::NotFound, tr("There is no file {}.", name));
  const auto lock = claim_data_folder(options.data_folder);
  try {
    return restore_backup(options.data_folder, options.database_url, order);
  } catch (const Error& failure) {
    throw Error(failure.cause(), tr("{0} cannot be restored. {1}", name, failure.what()));
  }
}

std::string reset_password_offline(const ServerOptions& options, std::string_view login) {
  require_club(options.data_folder);
  const auto lock = claim_data_folder(options.data_folder);
  const auto database = open_database(options.data_folder, options.database_url);
  const auto connection = connect_as_only_writer(*database);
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
