#pragma once

#include "server/games/computer_seats.h"
#include "server/games/live_game.h"
#include "server/games/turn_board.h"
#include "server/runtime/writer.h"

namespace sakkok::server {

// What follows a game's commit: the watchers' updates, the timers and the computer's thinking. It
// changes no game, but posts the jobs that do.
class GameTeller {
 public:
  struct Jobs {
    // One of the game's timers has run out.
    std::function<void(Transaction&, GameId)> on_time;
    // The player to move was told long after his clock had started, which was at that instant.
    std::function<void(Transaction&, GameId, Instant)> on_told_late;
    // The move answers that position.
    std::function<void(Transaction&, GameId, const Position&, Move)> on_computer_move;
  };
  GameTeller(Writer& writer, Jobs jobs) : writer_(writer), jobs_(std::move(jobs)) {}

  void tell(LiveGame& live);

  // For any thread.
  const TurnBoard& turn_board() const { return turn_board_; }

 private:
  void check_delay(LiveGame& live, Instant now);
  void set_timers(LiveGame& live);
  void wake_computer(LiveGame& live, Instant now);

  Writer& writer_;
  Jobs jobs_;
  TurnBoard turn_board_;
  ComputerSeats computer_seats_;
};

}  // namespace sakkok::server
