#include "client/core/board/board_state.h"

namespace sakkok::client {

void BoardState::play(Move move) {
  remember(position, move);
  position.apply(move);
}

void BoardState::remember(const Position& before, Move move) {
  std::erase_if(last_moves, [&](const ShownMove& shown) {
    return shown.effects.mover && shown.effects.mover->army == before.to_move();
  });
  if (!move.is_pass()) last_moves.push_back({move, effects_of(before, move)});
}

bool BoardState::exposes_king(Cell from, Cell to) const {
  if (!allows_king_warning) return false;
  Move move{from, to};
  if (!position.is_legal(move)) move.promotion = PieceKind::Queen;
  const Position after = position.after(move);
  const Army king = position.player_to_move();
  return !after.is_over() && after.king_of(king) && !threats_to_king(after, king).empty();
}

std::vector<Move> BoardState::threats_to_user() const {
  std::vector<Move> threats;
  if (!allows_king_warning || position.is_over()) return threats;
  for (const Army army : kArmies) {
    // Where several people share the screen, the warning is for the one who is to move.
    const bool is_a_rival = is_users_turn() && !position.are_allied(army, position.to_move());
    if (!is_users(army) || is_a_rival || !position.is_in(army) || !position.king_of(army)) continue;
    const std::vector<Move> found = threats_to_king(position, army);
    threats.insert(threats.end(), found.begin(), found.end());
  }
  return threats;
}

}  // namespace sakkok::client
