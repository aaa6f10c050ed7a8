#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/core/board/colours.h"
#include "engine/rules/explain.h"
#include "engine/rules/position.h"

namespace sakkok::client {

struct ShownMove {
  Move move;
  MoveEffects effects;
};

// An arrow, or a ring when both ends are one cell.
struct Mark {
  Cell from;
  Cell to;
  Rgba colour = kHintColour;

  bool operator==(const Mark&) const = default;
};

// What the owner of a board wants shown.
struct BoardState {
  Position position = Position::start(Variant::Quad);
  // Each army's last move, the newest last. No passes.
  std::vector<ShownMove> last_moves;
  // The armies that the user moves. None, for a spectator.
  PerArmy<bool> armies{};
  // His last move is still on its way, so the next can only be a premove.
  bool is_on_hold = false;
  bool allows_king_warning = true;
  bool is_over = false;
  std::vector<Mark> marks;
  // A line across the top of the board.
  std::string notice;

  // Plays a legal move on the position, and remembers it as the last.
  void play(Move move);
  void remember(const Position& before, Move move);

  bool is_users(Army army) const { return !is_over && armies[army]; }
  bool is_users_turn() const { return !is_on_hold && is_users(position.to_move()); }
  // The moves that could take the king of the user's army to move, or while he waits, any of his.
  std::vector<Move> threats_to_user() const;
  // After this step of the army to move, its player's king could be taken.
  bool exposes_king(Cell from, Cell to) const;
};

}  // namespace sakkok::client
