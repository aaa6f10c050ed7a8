#include "client/core/analysis/position_editor.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/translate.h"
#include "engine/rules/board.h"

namespace sakkok::client {

PositionEditor::PositionEditor(const Position& position)
    : setup_(position.setup()),
      allows_castling_(!is_on_star(setup_.variant) ||
                       setup_.may_castle != PositionSetup{}.may_castle) {}

Position PositionEditor::position() const {
  const Position position(setup_);
  if (position.is_over()) {
    throw Error(Cause::BadInput, tr("The game would be over at once. Two sides need a king."));
  }
  return position;
}

void PositionEditor::put(Cell cell, std::optional<Piece> piece) {
  if (piece && piece->kind == PieceKind::King) {
    std::ranges::replace(setup_.pieces, piece, std::optional<Piece>());
  }
  at(cell) = piece;
  make_consistent();
}

void PositionEditor::move(Cell from, Cell to) { put(to, std::exchange(at(from), std::nullopt)); }

void PositionEditor::clear() {
  setup_ = {.variant = setup_.variant};
  make_consistent();
}

void PositionEditor::copy_to_all(Army army) {
  const Board& board = Board::of(setup_.variant);
  PositionSetup copied{.variant = setup_.variant, .to_move = setup_.to_move};
  for (const Cell cell : board.cells()) {
    const auto piece = at(cell);
    if (!piece || piece->army != army) continue;
    for (int quarters = 0; quarters < std::ssize(kArmies); ++quarters) {
      auto& place = copied.pieces.at(index_of(board.turned(cell, quarters)));
      if (place) {
        throw Error(Cause::BadInput,
                    tr("Two armies would meet on {}.", board.name(board.turned(cell, quarters))));
      }
      place = Piece{turned(army, quarters), piece->kind};
    }
  }
  setup_ = copied;
  make_consistent();
}

void PositionEditor::set_variant(Variant game) {
  if (is_on_star(game) != is_on_star(setup_.variant)) setup_ = Position::start(game).setup();
  setup_.variant = game;
  make_consistent();
}

bool PositionEditor::needs_owner(Army army) const {
  return !has_partners(setup_.variant) && !has_king(army);
}

void PositionEditor::set_owner(Army army, Army owner) {
  setup_.owners[army] = owner;
  make_consistent();
}

void PositionEditor::allow_castling(bool allowed) {
  allows_castling_ = allowed;
  make_consistent();
}

bool PositionEditor::has_king(Army army) const {
  return std::ranges::count(setup_.pieces, std::optional(Piece{army, PieceKind::King})) > 0;
}

void PositionEditor::make_consistent() {
  const auto first_king = std::ranges::find_if(kArmies, [&](Army one) { return has_king(one); });
  setup_.quiet_moves = 0;
  setup_.may_castle = {};
  for (const Army army : kArmies) {
    if (!needs_owner(army)) {
      setup_.owners[army] = army;
    } else if (!has_king(setup_.owners[army])) {
      setup_.owners[army] = first_king == kArmies.end() ? army : *first_king;
    }
    if (has_partners(setup_.variant) || !has_king(army)) setup_.retired[army] = false;

    std::size_t side = 0;
    for (const Board::Castling& castling : Board::of(setup_.variant).castlings(army)) {
      setup_.may_castle[army].at(side++) = allows_castling_ &&
                                           at(castling.king_from) == Piece{army, PieceKind::King} &&
                                           at(castling.rook_from) == Piece{army, PieceKind::Rook};
    }
  }
}

}  // namespace sakkok::client
