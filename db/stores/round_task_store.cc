#include "db/stores/round_task_store.h"

#include "engine/game/event_text.h"

namespace sakkok::db {

template <>
struct Labels<RoundTask::Kind> {
  static constexpr Label of(RoundTask::Kind value) {
    using enum RoundTask::Kind;
    switch (value) {
      case Open: return "open";
      case CutOff: return "cut off";
      case Rule: return "rule";
    }
    return std::nullopt;
  }
};

namespace {

RoundTask read_round_task(const Row& row) {
  const auto ruling = row.get<Value>("ruling");
  return {.championship = row.get<ChampionshipId>("championship_id"),
          .round = row.get<int>("round"),
          .kind = row.get<RoundTask::Kind>("task"),
          .actor = row.get<AccountId>("actor_id"),
          .ruling = ruling ? std::optional(parse_ruling(*ruling)) : std::nullopt,
          .next_table = row.get<int>("next_table")};
}

}  // namespace

std::vector<RoundTask> round_tasks(Connection& db) {
  return db.list(read_round_task, "SELECT * FROM round_tasks");
}

std::optional<RoundTask> round_task(Connection& db, ChampionshipId id, int round) {
  const auto found =
      db.list(read_round_task,
              "SELECT * FROM round_tasks WHERE championship_id = $1 AND round = $2", id, round);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

void save_round_task(Connection& db, const RoundTask& task) {
  db.run(R"(INSERT INTO round_tasks (championship_id, round, task, actor_id, ruling, next_table)
            VALUES ($1, $2, $3, $4, $5, $6)
            ON CONFLICT (championship_id, round) DO UPDATE SET next_table = $6)",
         task.championship, task.round, task.kind, task.actor,
         task.ruling ? Value(ruling_text(*task.ruling)) : std::nullopt, task.next_table);
}

void remove_round_task(Connection& db, const RoundTask& task) {
  db.run("DELETE FROM round_tasks WHERE championship_id = $1 AND round = $2", task.championship,
         task.round);
}

}  // namespace sakkok::db
