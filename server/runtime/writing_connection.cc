#include "server/runtime/writing_connection.h"

#include <utility>

#include "base/translate.h"

namespace sakkok::server {

WritingConnection::WritingConnection(Database& database, std::unique_ptr<db::Connection> connection)
    : database_(database),
      connection_(std::move(connection)),
      stored_(db::begin_term(*connection_)) {
  if (!database_.is_private()) db::yield_when_silent(*connection_);
}

void WritingConnection::begin() {
  writes_before_ = connection_->writes();
  db::begin_batch(*connection_);
}

void WritingConnection::commit(Instant play_time) {
  const bool lasting = connection_->writes() != writes_before_;
  const db::WriterState closing{.term = stored_.term,
                                .commits = stored_.commits + 1,
                                .play_time = std::max(play_time, stored_.play_time)};
  try {
    db::commit_batch(*connection_, closing, lasting);
  } catch (const db::Outage&) {
    in_doubt_ = closing;
    throw;
  }
  stored_ = closing;
  if (lasting) last_lasting_commit_ = stored_.commits;
}

bool WritingConnection::abandon() {
  db::abandon_batch(*connection_);
  return db::writer_state(*connection_).term == stored_.term;
}

db::Outage WritingConnection::lose(const db::Outage& reported) {
  close();
  // With no room for its log PostgreSQL does not say so: it ends.
  return db::Outage(reported.what(), reported.disk_full() || database_.is_out_of_space());
}

WritingConnection::Reconnection WritingConnection::reconnect(bool needs_disk_space) {
  try {
    auto connection = database_.connect_for_writing();
    const bool locked = db::try_take_write_lock(*connection);
    // Read after the lock is taken: only then is the old connection's last commit settled.
    const db::WriterState found = db::writer_state(*connection);
    if (found.term != stored_.term)
      throw Superseded(tr("Another server has taken this club's database over."));
    if (!locked) return Reconnection::Failed;
    if (found.commits < last_lasting_commit_) {
      throw Superseded(
          tr("The database lacks changes that were committed: it is a replica that lagged, or an "
             "older copy. Start the server again to go on from there."));
    }
    if (needs_disk_space) db::check_disk_space(*connection);
    if (!database_.is_private()) db::yield_when_silent(*connection);
    connection_ = std::move(connection);
    const std::optional<db::WriterState> doubted = std::exchange(in_doubt_, std::nullopt);
    if (!doubted || doubted->commits != found.commits) return Reconnection::Done;
    stored_ = *doubted;
    return Reconnection::DoneAndCommitted;
  } catch (const Superseded&) {
    throw;
  } catch (const std::exception&) {
    // Still away. The first failure is in the log.
    return Reconnection::Failed;
  }
}

}  // namespace sakkok::server
