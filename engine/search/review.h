#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/rules/position.h"

namespace sakkok {

// Each player's share of the prospects, from 0 to 1; the four add up to 1. Partners have equal
// shares, and a player who is out has none. It looks only at the position as it stands.
PerArmy<double> prospects(const Position& position);

struct ReviewedMove {
  Position before;
  Move move;
};

// What a mistake overlooked.
enum class Oversight {
  KingHangs,      // the threat takes the king
  KingTrapped,    // after the threat the king cannot be saved
  PieceHangs,     // the threat takes the piece
  LostLater,      // the king or the queen fell some moves later, to the threat
  MissedCapture,  // the better move takes the piece
  MissedTrap,     // after the better move a rival's king cannot be saved
  Other,
};

struct Mistake {
  int move_index = 0;  // into the reviewed moves
  Army player = Army::Red;
  Move better;
  double loss = 0;  // of the prospects of the player or his pair, from 0 to 1
  Oversight oversight = Oversight::Other;
  PieceKind piece = PieceKind::King;
  Army rival = Army::Red;  // the army that makes the threat, or has the piece that was missed
  Move threat;             // legal for it after the mistake, unless the piece was lost later
  int fall_index = 0;      // the move that took such a piece
};

struct GameReview {
  // Before each move, and after the last: one more than there are moves.
  std::vector<PerArmy<double>> standings;
  // Each move that cost a king or a queen, and the few others that decided the game. The viewer's
  // come first, and both they and the rest are in the order of play.
  std::vector<Mistake> mistakes;
};

struct ReviewOptions {
  // A move that looks bad is searched again with several times as many.
  std::int64_t nodes_per_move = 1'500;
  PerArmy<bool> is_viewer;  // by player
  // Told before each move how many are done. Returning false cancels the review.
  std::function<bool(int moves_done)> on_progress;
};

// Each move comes with its position, because a player may leave between two moves. Returns none
// when cancelled. Throws an Error for an illegal move.
std::optional<GameReview> review_game(std::span<const ReviewedMove> moves,
                                      const ReviewOptions& options = {});

}  // namespace sakkok
