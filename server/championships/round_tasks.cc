#include "server/championships/round_tasks.h"

#include "server/games/live_games.h"
#include "server/runtime/log.h"

namespace sakkok::server {
namespace {

// A club's usual round is one commit. A larger one goes table by table, so that moves get between.
constexpr int kMostTablesInAJob = 4;

// A damaged game must not hold the rest of its round up for ever. The audit names it.
const Game* readable_game(Transaction& tx, LiveGames& games, GameId id) {
  try {
    return &games.game(tx, id);
  } catch (const Error& damage) {
    if (damage.cause() != Cause::WrongState) throw;
    log_error("game left out of its round's task", {{"game", raw(id)}, {"cause", damage.what()}});
    return nullptr;
  }
}

}  // namespace

RoundTasks::RoundTasks(const Context& context, LiveGames& games, OnFinished on_finished)
    : games_(games), on_finished_(std::move(on_finished)) {
  const Job take_up = [this, &writer = context.writer](Transaction& tx) {
    for (const db::RoundTask& task : db::round_tasks(tx.db)) {
      tx.after_commit(
          [&writer, job = continuation(task.championship, task.round)] { writer.post(job); });
    }
  };
  context.writer.run(take_up);
  context.writer.after_each_interruption(take_up);
}

bool RoundTasks::begin(Transaction& tx, const db::RoundTask& task) {
  if (db::round_task(tx.db, task.championship, task.round)) throw round_is_busy();
  return do_next_tables(tx, task);
}

Job RoundTasks::continuation(ChampionshipId id, int round) {
  return [this, id, round](Transaction& tx) {
    const std::optional<db::RoundTask> task = db::round_task(tx.db, id, round);
    if (!task || !do_next_tables(tx, *task)) return;
    db::remove_round_task(tx.db, *task);
    on_finished_(tx, id);
  };
}

bool RoundTasks::do_next_tables(Transaction& tx, db::RoundTask task) {
  const auto championship = ChampionshipOutline::load(tx.db, task.championship);
  const db::RoundHeader round = round_header(tx.db, task.championship, task.round);
  // One more than it may do, to see whether that is all.
  std::vector<db::DrawnTable> tables = db::drawn_tables(
      tx.db, task.championship, task.round, {task.next_table, task.next_table + kMostTablesInAJob});
  const bool is_last = std::ssize(tables) <= kMostTablesInAJob;
  if (!is_last) {
    task.next_table = tables[1].number;
    tables.resize(1);
    db::save_round_task(tx.db, task);
    tx.then(continuation(task.championship, task.round));
  }
  for (const db::DrawnTable& table : tables) do_table(tx, task, championship, round, table);
  return is_last;
}

void RoundTasks::do_table(Transaction& tx, const db::RoundTask& task,
                          const ChampionshipOutline& championship, const db::RoundHeader& round,
                          const db::DrawnTable& table) {
  switch (task.kind) {
    case db::RoundTask::Kind::Open:
      games_.create(tx, {.settings = championship.settings.game,
                         .seats = table.seats,
                         .championship = championship.id,
                         .round = round.number,
                         .table = table.number,
                         .partner_covers_absence = !championship.has_fixed_pairs(),
                         .over_the_board = table.over_the_board.value_or(round.over_the_board),
                         .cut_off = round.cut_off_time,
                         .creator = task.actor});
      break;
    case db::RoundTask::Kind::CutOff:
      if (readable_game(tx, games_, table.game) != nullptr)
        games_.set_cut_off(tx, table.game, round.cut_off_time);
      break;
    case db::RoundTask::Kind::Rule:
      const Ruling& ruling = task.ruling.value();
      const Game* game = readable_game(tx, games_, table.game);
      // An annulled round keeps no game, also none in which its arbiter stood in for somebody.
      if (game != nullptr && would_change(table, *game, ruling.kind) &&
          (ruling.kind == RulingKind::Annul || championship.removed ||
           !has_sat(*game, ruling.arbiter))) {
        games_.impose(tx, table.game, ruling);
      }
  }
}

Error round_is_busy() {
  return {Cause::Unavailable,
          tr("The server is still working through the tables of this round. Try again.")};
}

bool would_change(const db::DrawnTable& table, const Game& game, RulingKind kind) {
  if (kind == RulingKind::Annul) return game.phase() != Phase::Annulled;
  if (game.is_over() ||
      (table.over_the_board == true && (game.has_started() || kind != RulingKind::Resume)))
    return false;
  if (kind == RulingKind::Adjourn) return game.phase() != Phase::Adjourned;
  return game.is_paused_by_arbiter() == (kind == RulingKind::Resume);
}

}  // namespace sakkok::server
