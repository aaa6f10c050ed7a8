// Turns the weights into tables, once.

#include <algorithm>
#include <cmath>

#include "engine/rules/board.h"
#include "engine/search/evaluation.h"

namespace sakkok {
namespace {

bool aims_at(const MoveTables& moves, Cell gun, Cell target) {
  return moves.zones[gun].fire.contains(target);
}

bool nearly_aims_at(const MoveTables& moves, Cell gun, Cell target) {
  const auto aims = [&](Cell from) { return aims_at(moves, from, target); };
  return std::ranges::any_of(moves.from[gun].step, aims) ||
         std::ranges::any_of(moves.from[gun].behind, aims);
}

}  // namespace

Evaluator::Evaluator(Variant game, const Weights& weights)
    : weights_(weights), tables_(std::make_unique<Tables>()) {
  const Board& board = Board::of(game);
  fill_geometry(board);
  fill_piece_square(board, MoveTables::of(game));
  fill_pressure(board, MoveTables::of(game));
  const double scale = weights.odds_scale;
  for (std::size_t i = 0; i < tables_->soft_maximum_bonus.size(); ++i) {
    const double gap = static_cast<double>(i) * kGapStep;
    tables_->soft_maximum_bonus[i] = std::lround(scale * std::log1p(std::exp(-gap / scale)));
  }
}

const Evaluator& Evaluator::tuned(Variant game) {
  // Each is built when it is first needed.
  constexpr auto once = []<Variant kGame>() -> const Evaluator& {
    static const Evaluator evaluator(kGame, Weights::tuned(kGame));
    return evaluator;
  };
  switch (game) {
    case Variant::Quad: return once.operator()<Variant::Quad>();
    case Variant::Dual: return once.operator()<Variant::Dual>();
    case Variant::Star: return once.operator()<Variant::Star>();
    case Variant::Pair: break;
  }
  return once.operator()<Variant::Pair>();
}

void Evaluator::fill_geometry(const Board& board) {
  const MoveTables& moves = MoveTables::of(board.is_star() ? Variant::Star : Variant::Quad);
  PerCell<int> remoteness{};
  for (const Cell start : board.cells()) {
    PerCell<std::uint8_t>& distance = tables_->distance[start];
    std::vector<Cell> reached{start};
    for (std::size_t i = 0; i < reached.size(); ++i) {
      for (const Cell next : moves.from[reached[i]].step) {
        if (next == start || distance[next] != 0) continue;
        distance[next] = distance[reached[i]] + 1;
        remoteness[start] += distance[next];
        reached.push_back(next);
      }
    }
  }
  const auto [least, most] =
      std::ranges::minmax(std::span(remoteness.values).first(board.cell_count()));
  for (const Cell cell : board.cells()) {
    tables_->centrality[cell] = kFullScale * (most - remoteness[cell]) / (most - least);
  }
}

void Evaluator::fill_piece_square(const Board& board, const MoveTables& moves) {
  const int longest_way = board.is_star() ? 6 : 11;
  for (const Army army : kArmies) {
    for (const Cell cell : board.cells()) {
      const auto entry = [&](PieceKind kind) -> std::int16_t& {
        return tables_->piece_square[army][index_of(kind)][cell];
      };
      for (const PieceKind kind : kPieceKinds) entry(kind) = value_of(kind);
      const int to_go = std::max<int>(moves.pawn[army][cell].steps_to_go, 1);
      entry(PieceKind::Pawn) += weights_[Term::PawnProgress] * (longest_way - to_go) / longest_way +
                                weights_[Term::PawnNearGoal] / (1 << (to_go - 1));
      const int centrality = tables_->centrality[cell] - kFullScale / 2;
      entry(PieceKind::Knight) += weights_[Term::KnightCentre] * centrality / kFullScale;
      entry(PieceKind::Artillery) += weights_[Term::ArtilleryCentre] * centrality / kFullScale;
    }
  }
}

void Evaluator::fill_pressure(const Board& board, const MoveTables& moves) {
  // By distance. It never quite reaches 0, so that far pieces too have a way to go.
  constexpr std::array kCloseness{0, 64, 64, 44, 30, 20, 13, 8, 5, 3, 2, 1};
  for (const Cell king : board.cells()) {
    for (const Cell cell : board.cells()) {
      if (cell == king) continue;
      const auto near = [&](Term term) {
        return weights_[term] * kCloseness.at(tables_->distance[king][cell]) / kFullScale;
      };
      const auto facing = [&](const CellSet& lines) {
        return lines.contains(cell) ? weights_[Term::SliderFacesKing] : 0;
      };
      const auto entry = [&](PieceKind kind) -> std::int16_t& {
        return tables_->pressure[king][index_of(kind)][cell];
      };
      const int straight = facing(moves.zones[king].straight);
      const int diagonal = facing(moves.zones[king].diagonal);
      entry(PieceKind::Pawn) = near(Term::PawnNearKing);
      entry(PieceKind::Knight) = near(Term::KnightNearKing);
      entry(PieceKind::Bishop) = near(Term::SliderNearKing) + diagonal;
      entry(PieceKind::Rook) = near(Term::SliderNearKing) + straight;
      entry(PieceKind::Queen) = near(Term::QueenNearKing) + straight + diagonal;
      if (aims_at(moves, cell, king)) {
        entry(PieceKind::Artillery) = weights_[Term::ArtilleryAimsAtKing];
      } else if (nearly_aims_at(moves, cell, king)) {
        entry(PieceKind::Artillery) = weights_[Term::ArtilleryNearlyAims];
      }
    }
  }
}

}  // namespace sakkok
