#pragma once

#include "db/stores/writer_store.h"
#include "server/runtime/database.h"

namespace sakkok::server {

// The one connection that writes. It counts its commits, and after an outage finds out what the
// database has kept of them.
class WritingConnection {
 public:
  // Thrown when the database is not as this server left it, so all that the server remembers is
  // void.
  struct Superseded : Error {
    explicit Superseded(const std::string& cause) : Error(Cause::WrongState, cause) {}
  };

  // The connection holds the write lock. This server's term begins.
  WritingConnection(Database& database, std::unique_ptr<db::Connection> connection);

  bool is_open() const { return connection_ != nullptr; }
  db::Connection& db() { return *connection_; }
  // The games' time, as of the last commit that is known to have happened.
  Instant stored_time() const { return stored_.play_time; }

  void begin();
  // After an Outage the commit is in doubt. After any other Error it has not happened.
  void commit(Instant play_time);
  bool is_commit_in_doubt() const { return in_doubt_.has_value(); }
  // Rolls back. False if another server has begun a term.
  bool abandon();

  // Closes it, and returns the outage with all that is known of its cause.
  db::Outage lose(const db::Outage& reported);
  void close() { connection_.reset(); }

  enum class Reconnection { Failed, Done, DoneAndCommitted };
  // One attempt. It also settles a commit that was in doubt. Throws Superseded.
  Reconnection reconnect(bool needs_disk_space);

 private:
  Database& database_;
  std::unique_ptr<db::Connection> connection_;
  db::WriterState stored_;
  std::optional<db::WriterState> in_doubt_;
  std::int64_t writes_before_ = 0;
  std::int64_t last_lasting_commit_ = 0;
};

}  // namespace sakkok::server
