#include "engine/search/traps.h"

#include <algorithm>

namespace sakkok {

bool is_king_attacked(const IndexedPosition& position, Army player, ArmyBits by) {
  const auto king = position.pieces(player, PieceKind::King);
  return !king.empty() && position.is_attacked(king[0], by & ~position.allies(player));
}

bool is_mated(IndexedPosition& position, Army player, ArmyBits by) {
  if (!is_king_attacked(position, player, by)) return false;
  return std::ranges::none_of(kArmies, [&](Army army) {
    return (position.allies(player) & bit_of(army)) != 0 &&
           first_move_after_which(position, army, [&] {
             return position.status().is_over || !is_king_attacked(position, player, by);
           });
  });
}

std::optional<KingTrap> find_king_trap(IndexedPosition& position, Army player) {
  if (position.status().is_over || position.pieces(player, PieceKind::King).empty()) return {};
  const ArmyBits rivals = position.status().moving & ~position.allies(player);
  const auto first_trap = [&](bool at_once, auto holds) -> std::optional<KingTrap> {
    for (int turn = 0; turn < std::ssize(kArmies); ++turn) {
      const Army rival = turned(position.to_move(), turn);
      if ((rivals & bit_of(rival)) == 0) continue;
      const auto move = first_move_after_which(position, rival, [&] { return holds(rival); });
      if (move) return KingTrap{rival, *move, at_once};
    }
    return std::nullopt;
  };
  if (is_king_attacked(position, player, rivals)) {
    return first_trap(true, [&](Army) { return position.pieces(player, PieceKind::King).empty(); });
  }
  return first_trap(false, [&](Army rival) { return is_mated(position, player, bit_of(rival)); });
}

std::optional<KingTrap> king_trap_after(IndexedPosition& position, FastMove move) {
  const Army player = position.status().owners[position.to_move()];
  const IndexedPosition::Undo undo = position.make(move);
  const auto trap = find_king_trap(position, player);
  position.unmake(move, undo);
  return trap;
}

}  // namespace sakkok
