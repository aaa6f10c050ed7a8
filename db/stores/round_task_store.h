#pragma once

#include "db/postgres/connection.h"
#include "engine/game/event.h"

// Work on all the tables of a round that is not done yet. A round has one task at a time.
namespace sakkok::db {

struct RoundTask {
  enum class Kind {
    Open,    // create each table's game
    CutOff,  // give each game the round's cut-off
    Rule,    // impose `ruling` on each game that it would change
  };

  ChampionshipId championship{};
  int round = 0;
  Kind kind{};
  AccountId actor{};
  std::optional<Ruling> ruling;
  int next_table = 1;
};

std::vector<RoundTask> round_tasks(Connection& db);
std::optional<RoundTask> round_task(Connection& db, ChampionshipId id, int round);
void save_round_task(Connection& db, const RoundTask& task);
void remove_round_task(Connection& db, const RoundTask& task);

}  // namespace sakkok::db
