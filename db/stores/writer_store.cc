#include "db/stores/writer_store.h"

#include <fmt/core.h>

namespace sakkok::db {
namespace {

WriterState query_writer_state(Connection& db, std::string_view sql) {
  const Row row = db.select(sql).at(0);
  return {.term = row.get<std::int64_t>("term"),
          .commits = row.get<std::int64_t>("commits"),
          .play_time = row.get<Instant>("play_time")};
}

}  // namespace

bool try_take_write_lock(Connection& db) {
  constexpr std::int64_t kLockKey = 0x53414B4B4F4B;  // "SAKKOK"
  if (!db.value<bool>("SELECT pg_try_advisory_lock($1)", kLockKey)) return false;
  // A writer looks rows up by their keys, and planning that anew takes longer than doing it. A plan
  // that was made while a table was small must not read all of it once it has grown.
  db.script("SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off");
  return true;
}

void yield_when_silent(Connection& db) {
  db.script(
      "SET idle_session_timeout = '3500ms'; SET idle_in_transaction_session_timeout = '3500ms'");
}

void check_disk_space(Connection& db) {
  db.script("BEGIN; CREATE TABLE space_probe AS SELECT generate_series(1, 100000); ROLLBACK");
}

WriterState begin_term(Connection& db) {
  return query_writer_state(db,
                            "UPDATE writer SET term = term + 1 RETURNING term, commits, play_time");
}

WriterState writer_state(Connection& db) {
  return query_writer_state(db, "SELECT term, commits, play_time FROM writer");
}

void begin_batch(Connection& db) { db.script_later("BEGIN"); }

void begin_next_job(Connection& db) { db.script_later("SAVEPOINT job"); }

void undo_first_job(Connection& db) { db.script_later("ROLLBACK; BEGIN"); }

void undo_next_job(Connection& db) { db.script_later("ROLLBACK TO job"); }

void commit_batch(Connection& db, const WriterState& state, bool lasting) {
  db.run_later("SELECT close_batch($1, $2, $3, $4)", state.term, state.commits, state.play_time,
               lasting);
  db.script("COMMIT");
}

void abandon_batch(Connection& db) { db.roll_back(); }

void begin_snapshot(Connection& db) {
  db.script("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
}

void end_snapshot(Connection& db) { db.script("ROLLBACK"); }

}  // namespace sakkok::db
