#pragma once

#include "api/games.h"
#include "db/stores/game_store.h"
#include "server/games/viewer.h"
#include "server/rpc/call.h"

namespace sakkok::server {

struct Watcher {
  Viewer viewer;
  Stream<api::GameUpdate> stream;

  // What he has been told.
  int last_event = 0;
  int last_chat = 0;
  std::optional<api::TableRights> rights;  // none before his first update
  std::shared_ptr<const api::GameSummary> summary;
  std::vector<Army> present;
  std::optional<Instant> waiting_ends;
  std::optional<WallTime> cut_off;
  // What was said before he came.
  std::vector<db::StoredChatLine> earlier_chat;
};

}  // namespace sakkok::server
