#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <utility>

#include "engine/rules/fast/move_tables.h"
#include "engine/rules/position.h"

// The engine's own form of a position. Everything outside engine/ uses Position.
namespace sakkok {

// A move with all that making it needs to know.
struct alignas(4) FastMove {
  // Beneath these flags is the kind that a pawn becomes.
  enum Extra : std::uint8_t { None = 0, Promotion = 7, Swap = 8, Castling = 16, Pass = 32 };

  Cell from;
  Cell to;
  Cell aim;  // whatever stands here is taken: `to`, or the target of a recoil
  Extra extra;

  // Put together in a register: GCC would store the four bytes one by one.
  static FastMove of(Cell from, Cell to, Cell aim, unsigned extra = None) {
    static_assert(std::endian::native == std::endian::little);
    return std::bit_cast<FastMove>(index_of(from) | index_of(to) << 8 | index_of(aim) << 16 |
                                   extra << 24);
  }
  static constexpr FastMove pass() { return {Cell{}, Cell{}, Cell{}, Pass}; }
  bool promotes() const { return (extra & Promotion) != 0; }
  PieceKind promotion() const { return static_cast<PieceKind>(extra & Promotion); }
  Move plain() const { return {from, to, promotes() ? std::optional(promotion()) : std::nullopt}; }
  bool operator==(FastMove other) const {
    return std::bit_cast<std::uint32_t>(*this) == std::bit_cast<std::uint32_t>(other);
  }
};

// A position indexed four ways: by cell, in lists, in sets of cells, and by line. Moves are made
// and unmade in place, unchecked.
class IndexedPosition {
 public:
  // All that is not a piece.
  struct Status {
    std::uint64_t pieces_key;
    int quiet_moves;
    Army to_move;
    std::uint8_t castling_rights;
    std::uint8_t retired;
    std::uint8_t players_in;
    PerArmy<Army> owners;
    PerArmy<std::uint8_t> allies;  // each army is its own ally
    std::uint8_t moving;           // the armies that do not stand still
    bool is_over;
  };

  struct Undo {
    Status status;
    PieceCode taken;
  };

  explicit IndexedPosition(const Position& position);
  Position position() const;

  const MoveTables& tables() const { return *tables_; }
  Variant variant() const { return variant_; }
  const Status& status() const { return status_; }
  Army to_move() const { return status_.to_move; }
  ArmyBits allies(Army army) const { return status_.allies[army]; }
  bool can_move(Army army) const { return (status_.moving & bit_of(army)) != 0; }
  std::uint64_t key() const;

  PieceCode at(Cell cell) const { return cells_[cell]; }
  bool is_empty(Cell cell) const { return cells_[cell] == PieceCode::None; }
  std::span<const Cell> pieces(Army army, PieceKind kind) const {
    return {&lists_[list_start(army, kind)], counts_[army][index_of(kind)]};
  }
  bool has_pieces(Army army) const { return counts_[army][kAllKinds] != 0; }
  PieceCode taken_by(FastMove move) const {
    return move.extra < FastMove::Swap ? cells_[move.aim] : PieceCode::None;
  }

  const CellSet& occupied() const { return occupied_; }
  const CellSet& cells_of(PieceKind kind) const { return of_kind_[index_of(kind)]; }
  const CellSet& cells_of(Army army) const { return of_army_[army]; }
  CellSet cells_of(ArmyBits armies) const {
    CellSet cells;
    for (; armies != 0; armies &= armies - 1)
      cells = cells | of_army_.values[std::countr_zero(armies)];
    return cells;
  }
  const CellSet& ahead_of_pawns(Army army) const { return ahead_of_pawns_[army]; }
  const CellSet& attacked_by_pawns(Army army) const { return attacked_by_pawns_[army]; }

  const MoveTables::Sight& sight(const MoveTables::Crossing& crossing) const {
    return crossing.sights[lines_[crossing.line] >> 1];
  }
  // Nothing stands between two cells of one line.
  bool is_clear(Cell one, Cell other) const {
    const MoveTables::Gap gap = tables_->gaps[one][other];
    return (lines_[gap.line] & gap.places) == 0;
  }
  // The piece between two cells of one line, if there is just one.
  std::optional<Cell> lone_piece_between(Cell one, Cell other) const {
    const MoveTables::Gap gap = tables_->gaps[one][other];
    const LineBits pieces = lines_[gap.line] & gap.places;
    if (!std::has_single_bit(pieces)) return std::nullopt;
    return tables_->line_cells[gap.line][std::countr_zero(pieces)];
  }

  // One of these armies could capture or shoot an enemy on the cell, were it its turn.
  bool is_attacked(Cell cell, ArmyBits armies) const;

  Undo make(FastMove move);
  void unmake(FastMove move, const Undo& undo);
  // What `look` returns while a piece that takes nothing stands on another cell. Only at() knows of
  // the move, which is all that MoveGenerator::run_after() needs.
  template <typename Look>
  auto peek_after(FastMove move, Look look) {
    const PieceCode piece = std::exchange(cells_[move.from], PieceCode::None);
    cells_[move.to] = piece;
    const auto seen = look();
    cells_[move.to] = PieceCode::None;
    cells_[move.from] = piece;
    return seen;
  }
  // For searches that leave some armies' moves out. A negative number takes the passes back.
  void pass_turns(int count) {
    status_.to_move = turned(status_.to_move, count);
    status_.quiet_moves += count;
  }

 private:
  static constexpr std::size_t kAllKinds = kPieceKinds.size();

  static std::size_t list_start(Army army, PieceKind kind) {
    return index_of(army) * kAllKinds * kMaxCells + index_of(kind) * std::size_t{kMaxCells};
  }
  void flip_in_sets(Cell cell, PieceCode piece);
  void flip_on_lines(Cell cell);
  template <int kChange>
  void count_pawn(Cell cell, Army army);
  void place(Cell cell, PieceCode piece);
  void remove(Cell cell);
  void relocate(Cell from, Cell to);
  std::uint64_t key_of(PieceCode piece, Cell cell) const {
    return tables_->keys[bits_of(piece)][cell];
  }

  void make_extra(FastMove move);
  void unmake_extra(FastMove move, const Undo& undo);
  void take(Cell cell);
  const MoveTables::Castling& castling_of(FastMove move, Army army) const;
  void find_sides();

  const MoveTables* tables_;
  Variant variant_;
  Status status_{};
  PerCell<PieceCode> cells_{};
  PerCell<std::uint16_t> places_in_list_{};
  std::array<LineBits, kMaxLines> lines_{};
  CellSet occupied_;
  PerArmy<CellSet> of_army_;
  std::array<CellSet, kAllKinds> of_kind_;
  PerArmy<CellSet> ahead_of_pawns_;
  PerArmy<CellSet> attacked_by_pawns_;
  PerArmy<PerCell<std::uint8_t>> attacking_pawns_{};  // how many
  PerArmy<std::array<unsigned, kAllKinds + 1>> counts_{};
  std::array<Cell, kArmies.size() * kAllKinds * kMaxCells> lists_;
};

inline void IndexedPosition::flip_in_sets(Cell cell, PieceCode piece) {
  occupied_.flip(cell);
  of_army_[army_of(piece)].flip(cell);
  of_kind_[index_of(kind_of(piece))].flip(cell);
}

inline void IndexedPosition::flip_on_lines(Cell cell) {
  const auto& crossings = tables_->from[cell].crossings;
#pragma GCC unroll 4
  for (int i = 0; i < MoveTables::kFork; ++i) lines_[crossings[i].line] ^= crossings[i].bit;
  if (tables_->is_star) lines_[crossings.back().line] ^= crossings.back().bit;
}

// A pawn comes, with 1, or goes, with -1.
template <int kChange>
void IndexedPosition::count_pawn(Cell cell, Army army) {
  const MoveTables::PawnCell& pawn = tables_->pawn[army][cell];
  ahead_of_pawns_[army].flip(pawn.ahead);
  for (const Cell target : std::span(pawn.captures.data(), pawn.capture_count)) {
    const int attackers = attacking_pawns_[army][target] += kChange;
    attacked_by_pawns_[army].flip_if(attackers == (kChange > 0 ? 1 : 0), target);
  }
}

[[gnu::always_inline]] inline void IndexedPosition::relocate(Cell from, Cell to) {
  const PieceCode piece = cells_[from];
  const std::uint16_t place_in_list = places_in_list_[from];
  cells_[from] = PieceCode::None;
  cells_[to] = piece;
  places_in_list_[to] = place_in_list;
  lists_[place_in_list] = to;
  flip_in_sets(from, piece);
  flip_in_sets(to, piece);
  flip_on_lines(from);
  flip_on_lines(to);
  if (kind_of(piece) == PieceKind::Pawn) {
    count_pawn<-1>(from, army_of(piece));
    count_pawn<1>(to, army_of(piece));
  }
}

inline IndexedPosition::Undo IndexedPosition::make(FastMove move) {
  const Undo undo{status_, taken_by(move)};
  if (move.extra != FastMove::None) [[unlikely]] {
    make_extra(move);
  } else {
    const PieceCode piece = cells_[move.from];
    status_.quiet_moves = kind_of(piece) == PieceKind::Pawn ? 0 : status_.quiet_moves + 1;
    status_.castling_rights &= tables_->rights_kept[move.from];
    status_.pieces_key ^= key_of(piece, move.from) ^ key_of(piece, move.to);
    if (undo.taken != PieceCode::None) take(move.aim);
    relocate(move.from, move.to);
  }
  status_.to_move = next_army(undo.status.to_move);
  return undo;
}

inline void IndexedPosition::unmake(FastMove move, const Undo& undo) {
  if (move.extra != FastMove::None) [[unlikely]] {
    unmake_extra(move, undo);
  } else {
    relocate(move.to, move.from);
  }
  if (undo.taken != PieceCode::None) place(move.aim, undo.taken);
  status_ = undo.status;
}

}  // namespace sakkok
