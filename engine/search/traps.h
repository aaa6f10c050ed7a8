#pragma once

#include <optional>

#include "engine/rules/fast/move_list.h"

// Kings that are lost by force within a turn. The answers are exact, as every move is tried.
namespace sakkok {

// A rival's move that takes the king, or after which it cannot be saved while the other armies
// stand still.
struct KingTrap {
  Army by;
  FastMove move;
  bool takes_at_once;
};

// What the rivals could do to this player's king, were it their turn. The position is left as it
// was.
std::optional<KingTrap> find_king_trap(IndexedPosition& position, Army player);

// The same after a move of the army whose turn it is, for its player.
std::optional<KingTrap> king_trap_after(IndexedPosition& position, FastMove move);

// By those of these armies that are not on his side.
bool is_king_attacked(const IndexedPosition& position, Army player, ArmyBits by);

// Whether the player's king is attacked by these armies, and no move of his side ends that.
bool is_mated(IndexedPosition& position, Army player, ArmyBits by);

// The first move of the army, made out of turn, after which `holds()` is true.
template <typename Holds>
std::optional<FastMove> first_move_after_which(IndexedPosition& position, Army army, Holds holds) {
  const int turns = index_of(army) - index_of(position.to_move());
  position.pass_turns(turns);
  std::array<FastMove, kMaxMoves> moves;
  std::optional<FastMove> found;
  for (const FastMove move : std::span(moves.data(), list_moves(position, moves.data()))) {
    const IndexedPosition::Undo undo = position.make(move);
    if (holds()) found = move;
    position.unmake(move, undo);
    if (found) break;
  }
  position.pass_turns(-turns);
  return found;
}

}  // namespace sakkok
