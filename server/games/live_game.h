#pragma once

#include <memory>

#include "server/games/watcher.h"
#include "server/runtime/job.h"

namespace sakkok::server {

// One game in the writer's memory. Between jobs of a batch it may be ahead of what is committed;
// in an after_commit callback it never is.
struct LiveGame {
  // All that a job may change, besides adding events. A copy of it undoes the job.
  struct State {
    // These four are what the database says, to compare the game with.
    std::string chain_head;
    db::GameOutcome outcome;
    AccountId mover{};
    std::shared_ptr<const api::GameSummary> summary;  // null until somebody watches

    std::optional<WallTime> cut_off;
    db::TableWay way;
    Instant waiting_since;
    // When the running clock was started, until its player can have heard of it.
    std::optional<Instant> untold_since;

    std::vector<std::shared_ptr<Watcher>> watchers;
    std::vector<db::StoredChatLine> untold_chat;
    // Who has been at the table before the start. A dropped connection forfeits nobody.
    std::vector<AccountId> have_come;
  };

  const db::GameFacts facts;
  Game game;
  State state;

  std::optional<Timer> timer;
  std::optional<Timer> cut_off_timer;
  bool is_computer_thinking = false;

  // The game's own time stands still until the player to move can have heard that it is his turn.
  Instant time(Instant now) const { return state.untold_since.value_or(now); }

  bool is_watching(AccountId account) const;
  std::vector<Army> present() const;
  // The members in its seats.
  std::vector<AccountId> players() const;
  // Nobody while no move is accepted, or the computer is to move.
  AccountId mover() const;
  bool is_computer_to_move() const;

  // While the table waits for its players, before the start or after a pause: when it stops.
  std::optional<Instant> waiting_ends() const;
  // When the arbiters must hear that too few have come for a game: half way through the wait.
  std::optional<Instant> alert_time() const;
  // What the server itself must do now: a start, a flag, a countdown, a computer's answer.
  std::optional<Event> due_event(Instant now) const;
  // When an event will be due, or a delayed spectator's next one.
  std::optional<Instant> next_timer() const;

  void check_appointments_again(db::Connection& db);
};

}  // namespace sakkok::server
