#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/core/board/board_state.h"
#include "client/core/board/seating.h"
#include "client/core/board/sounds.h"
#include "client/core/board/verdict.h"
#include "engine/game/game.h"

namespace sakkok::client {

// The present position with its last moves, for somebody who only looks.
BoardState board_state_of(const Game& game);

// All that the view of one game shows, and which of its moves the user has stepped to.
class TableModel {
 public:
  struct ListedMove {
    Move move;
    Army army;
    std::string caption;
    std::optional<Piece> taken;
    std::string note;  // who took whose king by it
  };

  struct Captures {
    PieceKind kind;
    int count;
    bool operator==(const Captures&) const = default;
  };
  struct Panel {
    std::string name;
    std::string rating;
    std::string note;   // his place, why he is out, or what he offers
    std::string clock;  // empty when he has none
    std::optional<bool> is_connected;
    std::vector<Army> further_armies;
    std::vector<Captures> captures;  // the most valuable first
    int material_taken = 0;
    bool is_to_move = false;
    bool is_low_on_time = false;
    bool is_out = false;
    // In correspondence play every clock but the running one shows the same full period.
    bool has_small_clock = false;

    bool operator==(const Panel&) const = default;
  };

  struct Status {
    enum class Kind { Plain, YourTurn, Danger, Over };
    Kind kind = Kind::Plain;
    std::string text;
  };

  // Returns the sound that the change calls for.
  std::optional<Sound> show(const Game& game, const Seating& seating);
  // Sound::LowTime, once each time that a clock of the user's runs low.
  std::optional<Sound> tick(Instant now);

  // The user's move counts as made, until the game moves on or it is withdrawn. False with
  // branching, where the owner answers at once.
  bool anticipate(Move move);
  void withdraw() { anticipated_.reset(); }

  // The user may move every army, in any position of the game.
  void allow_branching() { allows_branching_ = true; }
  // The view follows the game again once it is back at the last move.
  void step_to(int moves);
  int moves_shown() const { return stepped_to_.value_or(game_.move_count()); }
  const Position& position_shown() const { return positions_.at(moves_shown()); }

  const Game& game() const { return game_; }
  const std::vector<ListedMove>& moves() const { return moves_; }
  BoardState board() const;
  // The moves that the board shows as played, without passes.
  int pieces_moved() const;
  Panel panel(Army player, Instant now) const;
  Status status(Instant now, bool warns_of_king) const;
  std::optional<Army> users_seat() const;
  // Only at the last move, and never on an analysis board.
  std::optional<Verdict> verdict() const;
  bool is_user_out() const { return verdict_ && !verdict_->is_final; }
  // Not as a spectator, and not in a game that is over.
  bool may_ever_move() const { return allows_branching_ || (users_seat() && !game_.is_over()); }

 private:
  void list_moves();
  std::optional<Sound> sound_since(int moves_before, bool was_over, bool was_users_turn) const;
  // An earlier position is shown, and no game goes on whose clocks would matter more.
  bool is_replaying() const { return stepped_to_ && (allows_branching_ || game_.is_over()); }
  void describe_now(Panel& panel, Army player, Instant now) const;
  void describe_then(Panel& panel, Army player) const;
  bool is_users_turn() const;
  bool is_low_on_time(Army player, Instant now) const;
  std::string note_on(Army player) const;
  std::string notice() const;
  std::string turn_sentence() const;

  Game game_{GameSetup{}};
  Seating seating_;
  bool allows_branching_ = false;
  bool has_shown_ = false;
  std::vector<Position> positions_{game_.position()};
  std::vector<ListedMove> moves_;
  std::optional<Verdict> verdict_;
  std::optional<int> stepped_to_;
  std::optional<Move> anticipated_;
  PerArmy<bool> was_low_on_time_{};
};

}  // namespace sakkok::client
