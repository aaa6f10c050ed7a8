#pragma once

#include "engine/search/position_features.h"

// What the network is told of a move, to guess how likely it is to be the best. A change here needs
// new weights.
namespace sakkok::feature {

enum class Danger { None, Defended, FromCheaper, Undefended };
// What a move does about the mover's own king.
enum class Answer { NotNeeded, LeavesPin, KingMoves, Takes, Blocks, Ignores };
// The best that the piece attacks from its new cell.
enum class Aim { Nothing, Piece, Queen, King, WeakKing };

inline constexpr FeatureGroup<kKinds, kMaxCells> kFrom{0};
inline constexpr FeatureGroup<kKinds, kMaxCells> kTo{kFrom.end()};
// Kind, what it takes, the danger where it lands, and whether the victim is in check.
inline constexpr FeatureGroup<kKinds, kKinds + 1, 4, 2> kTakes{kTo.end()};
// Kind, and the danger before and after.
inline constexpr FeatureGroup<kKinds, 4, 4> kFlees{kTakes.end()};
// Kind, aim, whether at several, and whether from safety.
inline constexpr FeatureGroup<kKinds, 5, 2, 2> kAims{kFlees.end()};
// Answer, and the danger where it lands.
inline constexpr FeatureGroup<6, 4> kAnswers{kAims.end()};
// Kind, the distance from the nearest enemy king, and whether that shrank, stayed or grew.
inline constexpr FeatureGroup<kKinds, 9, 3> kApproaches{kAnswers.end()};
// What a pawn becomes, whether it swaps, and whether the king castles.
inline constexpr FeatureGroup<8, 2, 2> kExtra{kApproaches.end()};

inline constexpr int kOfMoves = kExtra.end();

}  // namespace sakkok::feature

namespace sakkok {

// Describes the moves of the army whose turn it is.
class MoveFeatures {
 public:
  using List = std::array<Feature, 8>;

  explicit MoveFeatures(const Attacks& attacks);
  // The move is no pass.
  List of(FastMove move) const;

 private:
  feature::Danger danger_on(Cell cell, PieceKind kind, const CellSet& defended) const;
  feature::Answer answer_of(FastMove move, PieceKind kind) const;
  CellSet aims_from(Cell cell, PieceKind kind) const;
  int distance_from_kings(Cell cell) const;

  const Attacks& attacks_;
  const IndexedPosition& position_;
  const Army army_;
  // For each kind of piece: the cells where a cheaper enemy or a gun takes it, and the enemies that
  // it would gain by taking.
  std::array<CellSet, feature::kKinds> costly_;
  std::array<CellSet, feature::kKinds> prey_;
  CellSet weak_kings_;  // attacked already, or with no free cell
  std::array<Cell, 3> enemy_kings_{};
  std::optional<Cell> king_;
  CellSet king_lines_;
  CellSet pinned_;
};

}  // namespace sakkok
