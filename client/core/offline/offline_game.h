#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>

#include "client/core/board/seating.h"
#include "engine/game/record.h"

namespace sakkok::client {

struct OfflineSetup {
  struct Seat {
    std::string name;
    int computer_level = 0;
    // For Green and Dark in a game of partners: the partner moves this army too.
    bool is_partners = false;
  };

  Position start = Position::start(Variant::Quad);
  PerArmy<Seat> seats;
  TimeControl time_control;
};

// Whether the game was played here, and not on a server.
bool is_offline_record(const GameRecord& record);

// A game among the people at one PC and computer players. Each action throws an Error that says why
// it cannot be done.
class OfflineGame {
 public:
  // Any steady time will do.
  using Clock = std::function<Instant()>;

  OfflineGame(const OfflineSetup& setup, Clock clock);
  // Goes on where the record ends. A game with clocks comes back paused.
  OfflineGame(GameRecord record, Clock clock);

  const Game& game() const { return record_.game; }
  Instant now() const { return clock_() + offset_; }
  Seating seating() const;
  // With the time that the present turn has taken.
  GameRecord record() const;

  bool is_persons_turn() const { return game().accepts_moves() && !computer_to_move(); }
  // The level of the computer player whose turn it is.
  std::optional<int> computer_to_move() const;
  // How long a computer player may think about the present move.
  Millis thinking_time() const;

  void play(Move move);
  // To be called every moment. It drops a flag that is due. After a long silence the PC has slept:
  // that time is not counted, and the game is paused. Returns whether the game has changed.
  bool watch_clock();

  bool can_undo() const { return last_move_of_a_person().has_value(); }
  // Goes back to before the last move that a person made.
  void undo();

  bool is_paused() const { return game().is_paused_by_arbiter() && !game().is_over(); }
  void pause();
  void resume();

  // The person to move, or else the next one who is still playing.
  std::optional<Army> acting_person() const;
  // His partner resigns with him.
  void resign(Army player);
  // For all the people. False, and nothing changes, when a computer player stands too well to
  // agree.
  bool propose_draw();

  // No person is in the game any more, but it goes on.
  bool is_left_to_computers() const { return !game().is_over() && !acting_person(); }
  // They play to the end, quickly. It blocks until then, or until `stop` is set.
  void play_out(const std::atomic<bool>& stop);

 private:
  std::optional<int> last_move_of_a_person() const;
  bool is_person(Army player) const { return !game().occupant(player).is_computer(); }
  void append(Event event) { record_.game.append(std::move(event), last_watched_ = now()); }

  GameRecord record_;
  Clock clock_;
  Millis offset_;
  Instant last_watched_ = now();
};

}  // namespace sakkok::client
