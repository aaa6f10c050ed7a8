#pragma once

#include "db/stores/round_task_store.h"
#include "server/championships/record.h"
#include "server/rpc/context.h"

namespace sakkok::server {

class LiveGames;

// Does something to every table of a round, a few tables in each commit, so that no move waits for
// a large round. Once begun, a task is finished, also after an outage or a crash.
class RoundTasks {
 public:
  // It is called in the commit that finishes a task of several.
  using OnFinished = std::function<void(Transaction&, ChampionshipId)>;
  RoundTasks(const Context& context, LiveGames& games, OnFinished on_finished);

  // Does the first tables. The request's answer waits for the rest. False if some are left.
  bool begin(Transaction& tx, const db::RoundTask& task);

 private:
  bool do_next_tables(Transaction& tx, db::RoundTask task);
  void do_table(Transaction& tx, const db::RoundTask& task, const ChampionshipOutline& championship,
                const db::RoundHeader& round, const db::DrawnTable& table);
  Job continuation(ChampionshipId id, int round);

  LiveGames& games_;
  OnFinished on_finished_;
};

// The round has a task under way. This has the client try again.
Error round_is_busy();

// For a ruling on a whole round. Only an annulment concerns a wooden board.
bool would_change(const db::DrawnTable& table, const Game& game, RulingKind kind);

}  // namespace sakkok::server
