#pragma once

#include <functional>
#include <vector>

#include "db/postgres/connection.h"

namespace sakkok::server {

// One moment of the database, to read.
struct Snapshot {
  db::Connection& db;
  Instant now;
  WallTime wall_now;
};

// What a job on the writer's thread works with. If the job throws, or its commit fails, all that it
// stored is undone. It may change state in memory at once, so that the next job of the batch sees
// it, provided that it registers the way back. Its `now` is never later than the arrival of a move
// that is still waiting.
struct Transaction : Snapshot {
  using Callback = std::function<void()>;

  // The only place from which to tell anyone. They run in order, on the writer's thread.
  void after_commit(Callback callback) { commit_callbacks.push_back(std::move(callback)); }

  // They run in reverse order, on the writer's thread.
  void on_rollback(Callback callback) { rollback_callbacks.push_back(std::move(callback)); }

  // For long work: `job` follows in a later commit, so that moves can pass between the two. The
  // caller's answer waits for it. It is lost in a crash, so store what is needed to take it up
  // again.
  void then(std::function<void(Transaction&)> job) { next_job = std::move(job); }

  // For a preview: the job is undone, yet its answer is given.
  void discard() { discarded = true; }

  std::vector<Callback> commit_callbacks;
  std::vector<Callback> rollback_callbacks;
  std::function<void(Transaction&)> next_job;
  bool discarded = false;
};

}  // namespace sakkok::server
