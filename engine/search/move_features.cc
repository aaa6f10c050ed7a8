#include "engine/search/move_features.h"

#include <algorithm>

namespace sakkok {

MoveFeatures::MoveFeatures(const Attacks& attacks)
    : attacks_(attacks),
      position_(attacks.position()),
      army_(position_.to_move()),
      king_(attacks.king_of(army_)) {
  using enum PieceKind;
  const ArmyBits enemies = position_.allies(army_) ^ kAllArmies;
  std::array<CellSet, feature::kKinds> by_kind;
  std::size_t kings = 0;
  for (ArmyBits left = enemies; left != 0; left &= left - 1) {
    const Army enemy = first_army(left);
    for (const PieceKind kind : {Pawn, Knight, Bishop, Artillery, Rook})
      by_kind[index_of(kind)] = by_kind[index_of(kind)] | attacks.by(enemy, kind);
    for (const Cell king : position_.pieces(enemy, King)) {
      std::fill(enemy_kings_.begin() + kings++, enemy_kings_.end(), king);
      const CellSet closed = position_.cells_of(enemy) | attacks.by_enemies_of(enemy);
      if (attacks.is_in_check(enemy) || !position_.tables().zones[king].step.without(closed).any())
        weak_kings_.add(king);
    }
  }

  const auto by = [&](PieceKind kind) { return by_kind[index_of(kind)]; };
  const auto of = [&](PieceKind kind) { return position_.cells_of(kind); };
  const CellSet theirs = position_.cells_of(enemies);
  const CellSet loose = theirs.without(attacks.by_enemies_of(army_) | of(Pawn));
  const auto set = [&](PieceKind kind, const CellSet& costly, const CellSet& dearer) {
    costly_[index_of(kind)] = costly;
    prey_[index_of(kind)] = loose | (theirs & (dearer | of(King)));
  };
  const CellSet for_minors = by(Artillery) | by(Pawn);
  const CellSet for_rooks = for_minors | by(Knight) | by(Bishop);
  set(Pawn, by(Artillery), theirs.without(of(Pawn)));
  set(Knight, for_minors, of(Rook) | of(Queen));
  set(Bishop, for_minors, of(Rook) | of(Queen));
  set(Artillery, for_minors, theirs.without(of(Pawn)));
  set(Rook, for_rooks, of(Queen));
  set(Queen, for_rooks | by(Rook), {});
  set(King, attacks.by_enemies_of(army_), {});

  if (!king_) return;
  attacks.for_each_screen(*king_, enemies & position_.status().moving,
                          [&](Cell screen, Cell) { pinned_.add(screen); });
  if (!attacks.is_in_check(army_)) return;
  const CellSet straights = attacks.straights_from(*king_);
  const CellSet diagonals = attacks.diagonals_from(*king_);
  const MoveTables::Zones& zones = position_.tables().zones[*king_];
  const CellSet sliders =
      theirs & ((straights & (of(Rook) | of(Queen))) | (diagonals & (of(Bishop) | of(Queen))));
  king_lines_ = sliders | (theirs & ((zones.knight & of(Knight)) | (zones.step & of(Pawn)) |
                                     (zones.under_fire_from & of(Artillery))));
  sliders.for_each([&](Cell slider) {
    const MoveTables::Gap gap = position_.tables().gaps[*king_][slider];
    for (unsigned places = gap.places; places != 0; places &= places - 1)
      king_lines_.add(position_.tables().line_cells[gap.line][std::countr_zero(places)]);
  });
}

feature::Danger MoveFeatures::danger_on(Cell cell, PieceKind kind, const CellSet& defended) const {
  using enum feature::Danger;
  if (!attacks_.by_enemies_of(army_).contains(cell)) return None;
  if (costly_[index_of(kind)].contains(cell)) return FromCheaper;
  return defended.contains(cell) ? Defended : Undefended;
}

feature::Answer MoveFeatures::answer_of(FastMove move, PieceKind kind) const {
  using enum feature::Answer;
  if (!attacks_.is_in_check(army_)) {
    if (!king_ || !pinned_.contains(move.from)) return NotNeeded;
    const auto& gaps = position_.tables().gaps[*king_];
    return gaps[move.from].line == gaps[move.to].line ? NotNeeded : LeavesPin;
  }
  if (kind == PieceKind::King) return KingMoves;
  if (position_.taken_by(move) != PieceCode::None && king_lines_.contains(move.aim)) return Takes;
  return king_lines_.contains(move.to) ? Blocks : Ignores;
}

CellSet MoveFeatures::aims_from(Cell cell, PieceKind kind) const {
  const MoveTables::Zones& zones = position_.tables().zones[cell];
  const CellSet& prey = prey_[index_of(kind)];
  CellSet aims;
  const auto along = [&](const CellSet& lines) {
    (lines & prey).for_each([&](Cell aim) { aims.flip_if(position_.is_clear(cell, aim), aim); });
    return aims;
  };
  switch (kind) {
    case PieceKind::Knight: return zones.knight & prey;
    case PieceKind::Bishop: return along(zones.diagonal);
    case PieceKind::Artillery: return zones.fire & prey;
    case PieceKind::Rook: return along(zones.straight);
    case PieceKind::Queen: return along(zones.straight | zones.diagonal);
    case PieceKind::King: return zones.step & prey;
    case PieceKind::Pawn: break;
  }
  const MoveTables::PawnCell& pawn = position_.tables().pawn[army_][cell];
  for (const Cell aim : std::span(pawn.captures.data(), pawn.capture_count)) aims.add(aim);
  return aims & prey;
}

int MoveFeatures::distance_from_kings(Cell cell) const {
  const auto& distance = attacks_.geometry().distance;
  return std::min({distance[enemy_kings_[0]][cell], distance[enemy_kings_[1]][cell],
                   distance[enemy_kings_[2]][cell]});
}

[[gnu::flatten]] MoveFeatures::List MoveFeatures::of(FastMove move) const {
  using feature::Aim;
  const PieceKind kind = kind_of(position_.at(move.from));
  const PieceCode taken = position_.taken_by(move);
  const bool takes = taken != PieceCode::None;
  // A piece that attacks the cell which it moves to is not its own defender.
  const bool attacked_it = kind != PieceKind::Artillery && (kind != PieceKind::Pawn || takes);
  const feature::Danger before = danger_on(move.from, kind, attacks_.by(army_));
  const feature::Danger after =
      danger_on(move.to, kind, attacked_it ? attacks_.twice_by(army_) : attacks_.by(army_));

  Aim aim = Aim::Nothing;
  int aims = 0;
  aims_from(move.to, kind).for_each([&](Cell cell) {
    const PieceKind prey = kind_of(position_.at(cell));
    aim = std::max(aim, weak_kings_.contains(cell) ? Aim::WeakKing
                        : prey == PieceKind::King  ? Aim::King
                        : prey == PieceKind::Queen ? Aim::Queen
                                                   : Aim::Piece);
    ++aims;
  });

  const PerCell<Cell>& seen = attacks_.geometry().seen_by[army_];
  const int distance = distance_from_kings(move.to);
  return {feature::kFrom(kind, seen[move.from]),
          feature::kTo(kind, seen[move.to]),
          feature::kTakes(kind, takes ? index_of(kind_of(taken)) : feature::kKinds, after,
                          takes && attacks_.is_in_check(army_of(taken))),
          feature::kFlees(kind, before, after),
          feature::kAims(kind, aim, aims > 1, after <= feature::Danger::Defended),
          feature::kAnswers(answer_of(move, kind), after),
          feature::kApproaches(kind, std::min(distance, 8),
                               1 + std::clamp(distance - distance_from_kings(move.from), -1, 1)),
          feature::kExtra(move.extra & FastMove::Promotion, (move.extra & FastMove::Swap) != 0,
                          move.extra == FastMove::Castling)};
}

}  // namespace sakkok
