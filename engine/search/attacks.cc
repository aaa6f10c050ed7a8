#include "engine/search/attacks.h"

#include "engine/rules/fast/move_list.h"

namespace sakkok {

[[gnu::flatten]] Attacks::Attacks(const IndexedPosition& position)
    : position_(position), geometry_(Geometry::of(position.variant())) {
  for (const Army army : kArmies) {
    if (position.can_move(army)) add_army(army);
  }
  for (const Army army : kArmies) {
    CellSet cells;
    for (ArmyBits others = position.allies(army) ^ kAllArmies; others != 0; others &= others - 1) {
      cells = cells | all_[first_army(others)];
    }
    by_enemies_[army] = cells;
    const auto king = king_of(army);
    if (king && cells.contains(*king)) in_check_ |= bit_of(army);
  }
}

void Attacks::add_army(Army army) {
  using enum PieceKind;
  const MoveTables& tables = position_.tables();
  CellSet all = of_kind_[army][index_of(Pawn)] = position_.attacked_by_pawns(army);
  CellSet twice;
  const auto add_each = [&](PieceKind kind, auto attacked_from) {
    CellSet of_kind;
    for (const Cell cell : position_.pieces(army, kind)) {
      const CellSet cells = attacked_from(cell);
      twice = twice | (all & cells);
      all = all | cells;
      of_kind = of_kind | cells;
    }
    of_kind_[army][index_of(kind)] = of_kind;
  };
  add_each(Knight, [&](Cell cell) { return tables.zones[cell].knight; });
  add_each(Bishop, [&](Cell cell) { return diagonals_from(cell); });
  add_each(Rook, [&](Cell cell) { return straights_from(cell); });
  add_each(Queen, [&](Cell cell) { return straights_from(cell) | diagonals_from(cell); });
  add_each(King, [&](Cell cell) { return tables.zones[cell].step; });
  add_each(Artillery, [&](Cell gun) {
    CellSet targets;
    tables.zones[gun].fire.for_each([&](Cell target) {
      targets.flip_if(position_.is_empty(tables.recoil[gun][target]), target);
    });
    return targets;
  });
  all_[army] = all;
  twice_[army] = twice;
}

int Attacks::gain_of(FastMove move) const {
  const PieceCode piece = position_.at(move.from);
  const PieceCode taken = position_.taken_by(move);
  const int worth = taken == PieceCode::None ? 0 : worth_of(kind_of(taken));
  const bool is_exposed =
      move.aim == move.to && worth != kKingWorth && by_enemies_of(army_of(piece)).contains(move.to);
  if (is_exposed) return worth - worth_of(kind_of(piece));
  return worth + (move.promotes() ? worth_of(move.promotion()) - 1 : 0);
}

std::optional<Capture> best_capture(const Attacks& attacks, Army army, ArmyBits victims) {
  std::array<FastMove, kMaxMoves> moves;
  FastMove* const end = list_captures(attacks.position(), army, moves.data(), victims);
  std::optional<Capture> best;
  for (const FastMove move : std::span(moves.data(), end)) {
    if (attacks.position().taken_by(move) == PieceCode::None) continue;
    if (const int gain = attacks.gain_of(move); gain > (best ? best->gain : 0)) best = {move, gain};
  }
  return best;
}

}  // namespace sakkok
