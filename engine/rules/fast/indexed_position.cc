#include "engine/rules/fast/indexed_position.h"

#include "engine/rules/random.h"

namespace sakkok {

IndexedPosition::IndexedPosition(const Position& position)
    : tables_(&MoveTables::of(position.variant())), variant_(position.variant()) {
  const PositionSetup& setup = position.setup();
  for (int index = 0; index < kMaxCells; ++index) {
    if (const auto& piece = setup.pieces[index]) {
      place(static_cast<Cell>(index), piece_code(piece->army, piece->kind));
    }
  }
  status_.quiet_moves = setup.quiet_moves;
  status_.to_move = setup.to_move;
  status_.owners = setup.owners;
  for (const Army army : kArmies) {
    if (setup.retired[army]) status_.retired |= bit_of(army);
    for (const int side : {0, 1}) {
      if (setup.may_castle[army][side])
        status_.castling_rights |= 1U << (2 * index_of(army) + side);
    }
  }
  find_sides();
}

Position IndexedPosition::position() const {
  Position position;
  PositionSetup& setup = position.setup_;
  setup.variant = variant_;
  setup.to_move = status_.to_move;
  setup.owners = status_.owners;
  setup.quiet_moves = status_.quiet_moves;
  for (const Army army : kArmies) {
    for (const PieceKind kind : kPieceKinds) {
      for (const Cell cell : pieces(army, kind)) setup.pieces[index_of(cell)] = Piece{army, kind};
    }
    setup.retired[army] = (status_.retired & bit_of(army)) != 0;
    for (const int side : {0, 1}) {
      setup.may_castle[army][side] =
          (status_.castling_rights >> (2 * index_of(army) + side) & 1) != 0;
    }
  }
  return position;
}

std::uint64_t IndexedPosition::key() const {
  const std::uint64_t rest = std::uint64_t{std::bit_cast<std::uint32_t>(status_.owners)} << 32 |
                             static_cast<unsigned>(variant_) << 24 | status_.castling_rights << 16 |
                             status_.retired << 8 | index_of(status_.to_move);
  return status_.pieces_key ^ scrambled(rest);
}

bool IndexedPosition::is_attacked(Cell cell, ArmyBits armies) const {
  using enum PieceKind;
  CellSet theirs;
  unsigned pawns = 0;
  for (armies &= status_.moving; armies != 0; armies &= armies - 1) {
    const auto army = static_cast<Army>(std::countr_zero(armies));
    theirs = theirs | of_army_[army];
    pawns |= attacking_pawns_[army][cell];
  }
  const MoveTables::Zones& zones = tables_->zones[cell];
  const CellSet leapers = (zones.knight & cells_of(Knight)) | (zones.step & cells_of(King));
  if (pawns != 0 || (leapers & theirs).any()) return true;

  const CellSet sliders = (zones.straight & (cells_of(Rook) | cells_of(Queen))) |
                          (zones.diagonal & (cells_of(Bishop) | cells_of(Queen)));
  bool is_hit = false;
  (sliders & theirs).for_each([&](Cell slider) { is_hit |= is_clear(cell, slider); });
  (zones.under_fire_from & cells_of(Artillery) & theirs).for_each([&](Cell gun) {
    is_hit |= is_empty(tables_->recoil[gun][cell]);
  });
  return is_hit;
}

void IndexedPosition::place(Cell cell, PieceCode piece) {
  const unsigned place_in_list = list_start(army_of(piece), kind_of(piece)) +
                                 counts_[army_of(piece)][index_of(kind_of(piece))]++;
  ++counts_[army_of(piece)][kAllKinds];
  cells_[cell] = piece;
  places_in_list_[cell] = place_in_list;
  lists_[place_in_list] = cell;
  status_.pieces_key ^= key_of(piece, cell);
  flip_in_sets(cell, piece);
  flip_on_lines(cell);
  if (kind_of(piece) == PieceKind::Pawn) count_pawn<1>(cell, army_of(piece));
}

void IndexedPosition::remove(Cell cell) {
  const PieceCode piece = cells_[cell];
  const Cell last = pieces(army_of(piece), kind_of(piece)).back();
  --counts_[army_of(piece)][index_of(kind_of(piece))];
  --counts_[army_of(piece)][kAllKinds];
  lists_[places_in_list_[cell]] = last;
  places_in_list_[last] = places_in_list_[cell];
  cells_[cell] = PieceCode::None;
  status_.pieces_key ^= key_of(piece, cell);
  flip_in_sets(cell, piece);
  flip_on_lines(cell);
  if (kind_of(piece) == PieceKind::Pawn) count_pawn<-1>(cell, army_of(piece));
}

void IndexedPosition::take(Cell cell) {
  const PieceCode piece = cells_[cell];
  remove(cell);
  status_.quiet_moves = 0;
  status_.castling_rights &= tables_->rights_kept[cell];
  if (kind_of(piece) != PieceKind::King) return;

  if (!has_partners(variant_)) {
    const Army captor = status_.owners[status_.to_move];
    for (Army& owner : status_.owners) {
      if (owner == army_of(piece)) owner = captor;
    }
    status_.retired &= ~bit_of(army_of(piece));
  }
  find_sides();
}

void IndexedPosition::find_sides() {
  const bool partners = has_partners(variant_);
  ArmyBits with_king = 0;
  status_.moving = 0;
  for (const Army army : kArmies) {
    if (!pieces(army, PieceKind::King).empty()) with_king |= bit_of(army);
    if ((status_.retired & bit_of(status_.owners[army])) == 0) status_.moving |= bit_of(army);
    status_.allies[army] = partners ? bit_of(partner_of(army)) : 0;
    for (const Army other : kArmies) {
      if (status_.owners[other] == status_.owners[army]) status_.allies[army] |= bit_of(other);
    }
  }
  if (partners) {
    status_.players_in = (with_king | with_king << 2 | with_king >> 2) & kAllArmies;
    status_.is_over = status_.players_in != kAllArmies;
  } else {
    status_.players_in = with_king & ~status_.retired;
    status_.is_over = (status_.players_in & (status_.players_in - 1)) == 0;
  }
}

const MoveTables::Castling& IndexedPosition::castling_of(FastMove move, Army army) const {
  return tables_->castlings[2 * index_of(army) + (move.to > move.from ? 1 : 0)];
}

void IndexedPosition::make_extra(FastMove move) {
  ++status_.quiet_moves;
  if (move.extra == FastMove::Pass) return;

  const Army army = status_.to_move;
  const PieceCode piece = cells_[move.from];
  remove(move.from);
  if (move.extra == FastMove::Castling) {
    const MoveTables::Castling& castling = castling_of(move, army);
    remove(castling.rook_from);
    place(castling.rook_to, piece_code(army, PieceKind::Rook));
    status_.castling_rights &= tables_->rights_kept[move.from];
  } else {
    status_.quiet_moves = 0;
    if ((move.extra & FastMove::Swap) != 0) {
      const Army other = army_of(cells_[move.to]);
      const bool arrives = tables_->pawn[other][move.from].promotes_here;
      remove(move.to);
      place(move.from, piece_code(other, arrives ? PieceKind::Queen : PieceKind::Pawn));
    } else if (!is_empty(move.to)) {
      take(move.to);
    }
  }
  place(move.to, move.promotes() ? piece_code(army, move.promotion()) : piece);
}

void IndexedPosition::unmake_extra(FastMove move, const Undo& undo) {
  if (move.extra == FastMove::Pass) return;

  const Army army = undo.status.to_move;
  if (move.extra == FastMove::Castling) {
    const MoveTables::Castling& castling = castling_of(move, army);
    relocate(castling.rook_to, castling.rook_from);
    relocate(move.to, move.from);
    return;
  }
  remove(move.to);
  if ((move.extra & FastMove::Swap) != 0) {
    const Army other = army_of(cells_[move.from]);
    remove(move.from);
    place(move.to, piece_code(other, PieceKind::Pawn));
  }
  place(move.from, piece_code(army, PieceKind::Pawn));
}

}  // namespace sakkok
