#pragma once

#include "server/rpc/notices.h"
#include "server/rpc/router.h"
#include "server/runtime/work_pool.h"
#include "server/runtime/writer.h"

namespace sakkok::server {

// What every service is built on. The writer and the pools stop before any service is destroyed.
struct Context {
  Router& router;
  Writer& writer;
  Database& database;
  WorkPool& slow_work;
  Sessions& sessions;
  Notices& notices;

  // Returns what `work(Snapshot&)` returns. Never call it on the writer's thread.
  template <typename Work>
  auto read(Work work) const {
    std::optional<std::invoke_result_t<Work, Snapshot&>> result;
    database.read([&](db::Connection& db) {
      Snapshot snapshot{db, writer.now(), writer.wall_now()};
      result = work(snapshot);
    });
    return std::move(*result);
  }
};

}  // namespace sakkok::server
