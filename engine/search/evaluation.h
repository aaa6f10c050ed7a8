#pragma once

#include <memory>

#include "engine/rules/fast/indexed_position.h"
#include "engine/search/weights.h"

namespace sakkok {

// A win that the search has seen scores kWin less its distance. No evaluation comes near that.
inline constexpr int kWin = 30'000;
inline constexpr int kMaxEvaluation = 25'000;
constexpr bool is_win_or_loss(int score) { return score > kWin - 1000 || score < 1000 - kWin; }

// Judges positions of one game. Each player has a strength, and his chance of winning is taken to
// be in proportion to exp(strength / odds_scale). His score is the logarithm of his odds, in units
// of strength: against one rival, simply the difference.
class Evaluator {
 public:
  // What the search carries from move to move, so as not to count everything afresh.
  struct Accumulator {
    // The army's piece-square values, less the pressure on its king.
    PerArmy<int> position_score;
    PerArmy<int> pressure_exerted;            // its pressure on all kings
    PerArmy<int> non_pawn_material;           // by material_value()
    PerArmy<PerArmy<std::int16_t>> pressure;  // on an army's king, by each enemy army that moves
    // Mobility, lines of fire and the king's safety. They are costly to count, so an army's are
    // counted again only after it has moved or lost a piece, and only by refresh().
    PerArmy<int> activity;
    ArmyBits stale = kAllArmies;
    ArmyBits moving = 0;  // as it was when the pressure was counted
  };

  Evaluator(Variant game, const Weights& weights);
  static const Evaluator& tuned(Variant game);

  Accumulator accumulator(const IndexedPosition& position) const;
  void update(Accumulator& accumulator, const IndexedPosition& after, FastMove move,
              PieceCode taken) const;

  void refresh(Accumulator& accumulator, const IndexedPosition& position) const;

  // By player. Partners both have their pair's.
  PerArmy<int> strengths(const IndexedPosition& position, const Accumulator& accumulator) const;
  PerArmy<int> strengths(const IndexedPosition& position) const {
    return strengths(position, accumulator(position));
  }
  int score(const IndexedPosition& position, const PerArmy<int>& strengths, Army player) const;
  int score_of_accumulator(const IndexedPosition& position, const Accumulator& accumulator,
                           Army player) const;
  // The score of a player who shares the win with all who are in.
  int draw_score(const IndexedPosition& position, Army player) const;
  // A score as the chance that the player or his pair wins.
  double chance(int score) const;

  int value_of(PieceKind kind) const { return weights_.values[index_of(kind)]; }
  // What a piece gains by its new cell alone: a first guess at the worth of a quiet move.
  int piece_square_gain(PieceCode piece, FastMove move) const {
    const auto& piece_square = tables_->piece_square[army_of(piece)][index_of(kind_of(piece))];
    return piece_square[move.to] - piece_square[move.from];
  }

 private:
  template <typename T>
  using PerKind = std::array<T, kPieceKinds.size()>;

  // Centrality and closeness run from 0 to this.
  static constexpr int kFullScale = 64;
  // Soft maximums are looked up by the difference in steps of this many.
  static constexpr int kGapStep = 4;

  struct Tables {
    PerArmy<PerKind<PerCell<std::int16_t>>> piece_square;
    PerCell<PerKind<PerCell<std::int16_t>>> pressure;  // by the king's cell, then the attacker's
    PerCell<std::uint8_t> centrality;
    PerCell<PerCell<std::uint8_t>> distance;  // in a king's steps
    std::array<std::int16_t, 2048> soft_maximum_bonus;
  };

  void fill_geometry(const Board& board);
  void fill_piece_square(const Board& board, const MoveTables& moves);
  void fill_pressure(const Board& board, const MoveTables& moves);

  Accumulator partial_accumulator(const IndexedPosition& position) const;
  void count_pressure_on(Accumulator& accumulator, const IndexedPosition& position,
                         Cell king) const;
  template <int kSign>
  void count_piece(Accumulator& accumulator, const IndexedPosition& position, PieceCode piece,
                   Cell cell) const;
  void count_capture(Accumulator& accumulator, const IndexedPosition& after, PieceCode taken,
                     Cell cell) const;
  template <typename Change>
  void change_pressure(Accumulator& accumulator, const IndexedPosition& position, PieceCode piece,
                       Change change) const;
  template <bool kStar>
  int activity(const IndexedPosition& position, const Accumulator& accumulator, Army army) const;
  template <bool kStar>
  int king_safety(const IndexedPosition& position, const Accumulator& accumulator, Army army,
                  Cell king) const;
  int soft_maximum(int one, int other) const;

  Weights weights_;
  std::unique_ptr<Tables> tables_;
};

}  // namespace sakkok
