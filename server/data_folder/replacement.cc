#include "server/data_folder/replacement.h"

#include <thread>

#include "base/crypto/crypto.h"
#include "base/system/disk.h"
#include "base/system/files.h"
#include "base/translate.h"
#include "db/postgres/dump.h"
#include "server/rpc/certificate.h"
#include "server/runtime/database.h"
#include "server/runtime/log.h"

namespace sakkok::server {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kDraftPrefix = "restoring-";
constexpr const char* kDecidedFolder = "restored";
constexpr const char* kMarkFile = "mark";
constexpr const char* kKeptNameFile = "keep-as";

fs::path new_draft_path(const fs::path& data_folder) {
  return data_folder / (std::string(kDraftPrefix) + random_hex(4));
}

void stop_cluster_in(const fs::path& folder) {
  db::PrivateCluster(folder / kClusterFolder).stop(db::PrivateCluster::Stop::Immediate);
}

void discard_restore_drafts(const fs::path& data_folder) {
  for (const fs::path& entry : fs::directory_iterator(data_folder)) {
    if (path_to_utf8(entry.filename()).starts_with(kDraftPrefix)) stop_cluster_in(entry / "new");
  }
  discard_drafts(data_folder, kDraftPrefix);
}

// Half removed under its own name, it could be taken for a whole one.
void discard_decision(const fs::path& data_folder) {
  const fs::path draft = new_draft_path(data_folder);
  move_path(data_folder / kDecidedFolder, draft);
  discard_path(draft);
}

// It can be repeated from any point.
void move_new_club_in(const fs::path& data_folder) {
  const fs::path decided = data_folder / kDecidedFolder;
  for (const char* name : {kClusterFolder, kKeyFile, kCertificateFile}) {
    if (!fs::exists(decided / "new" / name)) continue;
    if (fs::exists(fs::symlink_status(data_folder / name)))
      move_path(data_folder / name, decided / "old" / name);
    move_path(decided / "new" / name, data_folder / name);
  }
}

void follow_decision(const fs::path& data_folder, const std::string& database_url) {
  const fs::path decided = data_folder / kDecidedFolder;
  if (!has_decided_replacement(data_folder)) return;
  if (fs::exists(decided / kMarkFile)) {
    if (database_url.empty()) {
      throw Error(Cause::WrongState, tr("A restore with --database was interrupted. Start the "
                                        "server once with that same option."));
    }
    if (!db::was_loaded(database_url, read_file(decided / kMarkFile)))
      return discard_decision(data_folder);
  }
  move_new_club_in(data_folder);
}

void load_club(const std::string& url, const fs::path& dump, const std::string& mark) {
  for (const std::string& table : db::load_dump(url, dump, mark))
    log_warning("not restored, as it is not the club's", {{"table", table}});
}

}  // namespace

Replacement::Replacement(fs::path data_folder, std::string database_url)
    : data_folder_(std::move(data_folder)),
      database_url_(std::move(database_url)),
      draft_(new_draft_path(data_folder_)) {
  settle_replacement(data_folder_, database_url_);
  clear_old_club_away(data_folder_);
  guard_ = clean_up_if_killed([this] {
    // A PostgreSQL that has only just been started cannot be found yet.
    std::this_thread::sleep_for(Millis(100));
    discard_restore_drafts(data_folder_);
    if (database_url_.empty()) stop_cluster_in(data_folder_);
  });
  for (const fs::path& folder : {draft_, new_club(), draft_ / "old"}) create_private_folder(folder);
}

Replacement::~Replacement() {
  try {
    discard_restore_drafts(data_folder_);
  } catch (const std::exception& failure) {
    log_error("database left running", {{"cause", failure.what()}});
  }
}

fs::path Replacement::scratch_folder() const {
  fs::path folder = new_draft_path(data_folder_);
  create_private_folder(folder);
  return folder;
}

void Replacement::keep_old_club_as(const std::string& name) const {
  write_file(draft_ / kKeptNameFile, name);
}

void Replacement::carry_out(const fs::path& dump) const {
  database_url_.empty() ? replace_private_cluster(dump) : replace_outside_database(dump);
}

void Replacement::replace_private_cluster(const fs::path& dump) const {
  db::PrivateCluster cluster(new_club() / kClusterFolder);
  cluster.start();
  load_club(cluster.url(), dump, random_hex(16));
  cluster.stop();
  stop_cluster_in(data_folder_);

  const fs::path decided = data_folder_ / kDecidedFolder;
  move_path(draft_, decided);
  const bool had_cluster = fs::exists(data_folder_ / kClusterFolder);
  try {
    move_new_club_in(data_folder_);
  } catch (const Error&) {
    // An old cluster that cannot be moved, such as a mounted disk, would stop every later start.
    if (had_cluster && fs::is_empty(decided / "old")) discard_decision(data_folder_);
    throw;
  }
}

void Replacement::replace_outside_database(const fs::path& dump) const {
  const std::string mark = random_hex(16);
  write_file(draft_ / kMarkFile, mark);
  move_path(draft_, data_folder_ / kDecidedFolder);
  try {
    load_club(database_url_, dump, mark);
  } catch (const Error&) {
    // The answer to the commit may be all that was lost.
    if (!db::was_loaded(database_url_, mark)) {
      discard_decision(data_folder_);
      throw;
    }
  }
  move_new_club_in(data_folder_);
}

bool has_decided_replacement(const fs::path& data_folder) {
  return fs::exists(data_folder / kDecidedFolder / "new");
}

void settle_replacement(const fs::path& data_folder, const std::string& database_url) {
  discard_restore_drafts(data_folder);
  follow_decision(data_folder, database_url);
}

void clear_old_club_away(const fs::path& data_folder) {
  const fs::path decided = data_folder / kDecidedFolder;
  if (!has_decided_replacement(data_folder)) return;
  if (fs::exists(decided / kKeptNameFile) && fs::exists(decided / "old"))
    move_path(decided / "old", data_folder / read_file(decided / kKeptNameFile));
  discard_decision(data_folder);
}

}  // namespace sakkok::server
