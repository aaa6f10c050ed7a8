#pragma once

#include "engine/rules/fast/indexed_position.h"
#include "engine/search/geometry.h"

namespace sakkok {

// What a king counts where threats are compared: more than any other piece.
inline constexpr int kKingWorth = 10;
constexpr int worth_of(PieceKind kind) {
  return kind == PieceKind::King ? kKingWorth : material_value(kind);
}

// The cells on which each army could take a piece, were it its turn. An army that stands still
// attacks nothing.
class Attacks {
 public:
  explicit Attacks(const IndexedPosition& position);

  const IndexedPosition& position() const { return position_; }
  const Geometry& geometry() const { return geometry_; }

  const CellSet& by(Army army) const { return all_[army]; }
  const CellSet& by(Army army, PieceKind kind) const { return of_kind_[army][index_of(kind)]; }
  const CellSet& twice_by(Army army) const { return twice_[army]; }
  const CellSet& by_enemies_of(Army army) const { return by_enemies_[army]; }

  // The king that this army must look after: its own, or its owner's. A partner may have lost his.
  std::optional<Cell> king_of(Army army) const {
    const auto king = position_.pieces(position_.status().owners[army], PieceKind::King);
    return king.empty() ? std::nullopt : std::optional(king[0]);
  }
  bool is_in_check(Army army) const { return (in_check_ & bit_of(army)) != 0; }

  // In pawns, what the army wins by taking the enemy on a cell that it attacks, if a defender takes
  // back. It may be negative.
  int gain_on(Army army, Cell cell) const {
    using enum PieceKind;
    const int worth = worth_of(kind_of(position_.at(cell)));
    const bool is_free = !by_enemies_of(army).contains(cell) || by(army, Artillery).contains(cell);
    if (is_free || worth == kKingWorth) return worth;
    for (const PieceKind kind : {Pawn, Knight, Bishop, Rook, Queen}) {
      if (by(army, kind).contains(cell)) return worth - worth_of(kind);
    }
    return -kKingWorth;
  }
  // The same for one capture. A shot exposes nothing.
  int gain_of(FastMove move) const;

  // What a rook or a bishop would attack from this cell.
  CellSet straights_from(Cell cell) const { return along<0, MoveTables::kFirstDiagonal - 1>(cell); }
  CellSet diagonals_from(Cell cell) const {
    return position_.tables().is_star
               ? along<MoveTables::kFirstDiagonal, MoveTables::kFork>(cell)
               : along<MoveTables::kFirstDiagonal, MoveTables::kFork - 1>(cell);
  }

  // Calls `visit` with each piece that alone stands between the cell and a slider of `armies`.
  template <typename Visit>
  void for_each_screen(Cell cell, ArmyBits armies, Visit visit) const {
    using enum PieceKind;
    const MoveTables::Zones& zones = position_.tables().zones[cell];
    const CellSet sliders =
        (zones.straight & (position_.cells_of(Rook) | position_.cells_of(Queen))) |
        (zones.diagonal & (position_.cells_of(Bishop) | position_.cells_of(Queen)));
    (sliders & position_.cells_of(armies)).for_each([&](Cell slider) {
      if (const auto screen = position_.lone_piece_between(cell, slider)) visit(*screen, slider);
    });
  }

 private:
  template <int kFirst, int kLast>
  CellSet along(Cell cell) const {
    CellSet cells;
#pragma GCC unroll 3
    for (int i = kFirst; i <= kLast; ++i) {
      const MoveTables::Crossing& crossing = position_.tables().from[cell].crossings[i];
      const MoveTables::Sight sight = position_.sight(crossing);
      const auto& before = geometry_.line_before[crossing.line];
      cells = cells | (before[sight.high_end + 1] ^ before[sight.low_end]);
    }
    return cells.without(position_.tables().only[cell]);
  }

  void add_army(Army army);

  const IndexedPosition& position_;
  const Geometry& geometry_;
  PerArmy<std::array<CellSet, kPieceKinds.size()>> of_kind_;
  PerArmy<CellSet> all_;
  PerArmy<CellSet> twice_;
  PerArmy<CellSet> by_enemies_;
  ArmyBits in_check_ = 0;
};

struct Capture {
  FastMove move;
  int gain;
};
// What the army gains most by taking from `victims`, were it its turn. None unless it gains.
std::optional<Capture> best_capture(const Attacks& attacks, Army army, ArmyBits victims);

}  // namespace sakkok
