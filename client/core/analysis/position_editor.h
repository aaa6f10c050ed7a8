#pragma once

#include <optional>

#include "engine/rules/position.h"

namespace sakkok::client {

// A position in the making. It keeps owners and castling rights in step with the pieces, so that
// only the pieces can make it invalid.
class PositionEditor {
 public:
  explicit PositionEditor(const Position& position);

  const PositionSetup& setup() const { return setup_; }
  // Throws an Error that names the fault, also when nobody could play from it.
  Position position() const;

  // A king that is put down leaves the cell where it stood.
  void put(Cell cell, std::optional<Piece> piece);
  void move(Cell from, Cell to);
  void clear();
  // Gives the other armies this one's array, turned to their sides.
  void copy_to_all(Army army);

  // The pieces stay if the board does.
  void set_variant(Variant game);
  void set_to_move(Army army) { setup_.to_move = army; }
  // All against all, an army without its king belongs to another player.
  bool needs_owner(Army army) const;
  void set_owner(Army army, Army owner);
  bool allows_castling() const { return allows_castling_; }
  void allow_castling(bool allowed);

 private:
  bool has_king(Army army) const;
  std::optional<Piece>& at(Cell cell) { return setup_.pieces.at(index_of(cell)); }
  void make_consistent();

  PositionSetup setup_;
  bool allows_castling_;
};

}  // namespace sakkok::client
