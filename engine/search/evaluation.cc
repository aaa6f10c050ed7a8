#include "engine/search/evaluation.h"

#include <algorithm>
#include <cmath>

namespace sakkok {
namespace {

// The weights of mobility and open lines are for so many cells.
constexpr int kCellsPerWeight = 8;
// A usual number of cells for a piece to see along one line, so that mobility averages about 0.
constexpr int kUsualMobility = 4;
// The same for the cells beside a king that hold no piece of its side.
constexpr int kUsualGaps = 4;
// Against officers worth so much, or more, a king needs all its shelter.
constexpr int kMidgamePhase = 32;

int non_pawn_value(PieceKind kind) { return kind == PieceKind::Pawn ? 0 : material_value(kind); }

template <int kFirst, int kLast>
int mobility_along(const IndexedPosition& position, Cell from) {
  int cells = 0;
#pragma GCC unroll 5
  for (int i = kFirst; i <= kLast; ++i) {
    cells += position.sight(position.tables().from[from].crossings[i]).cells;
  }
  return cells;
}

int sum_over(ArmyBits armies, const PerArmy<int>& values) {
  int sum = 0;
#pragma GCC unroll 4
  for (const Army army : kArmies)
    sum += values[army] & -static_cast<int>(armies >> index_of(army) & 1);
  return sum;
}

ArmyBits moving_enemies_of(const IndexedPosition& position, Army army) {
  return position.status().moving & ~position.allies(army);
}

void add_pressure(Evaluator::Accumulator& accumulator, Army on, Army by, int amount) {
  accumulator.pressure[on][by] += amount;
  accumulator.position_score[on] -= amount;
  accumulator.pressure_exerted[by] += amount;
}

void set_pressure(Evaluator::Accumulator& accumulator, Army on, Army by, int amount) {
  add_pressure(accumulator, on, by, amount - accumulator.pressure[on][by]);
}

}  // namespace

void Evaluator::count_pressure_on(Accumulator& accumulator, const IndexedPosition& position,
                                  Cell king) const {
  const Army pressed = army_of(position.at(king));
  // The armies of a player who is out press nobody, but their king is still worth going for.
  for (ArmyBits enemies = moving_enemies_of(position, pressed); enemies != 0;
       enemies &= enemies - 1) {
    const Army enemy = first_army(enemies);
    int sum = 0;
    position.cells_of(enemy).for_each([&](Cell cell) {
      sum += tables_->pressure[king][index_of(kind_of(position.at(cell)))][cell];
    });
    set_pressure(accumulator, pressed, enemy, sum);
  }
}

// `change` is given the pressure that the piece would put on one king from each cell.
template <typename Change>
void Evaluator::change_pressure(Accumulator& accumulator, const IndexedPosition& position,
                                PieceCode piece, Change change) const {
  const Army army = army_of(piece);
  if (!position.can_move(army)) return;
  for (ArmyBits enemies = position.allies(army) ^ kAllArmies; enemies != 0;
       enemies &= enemies - 1) {
    const Army enemy = first_army(enemies);
    const auto king = position.pieces(enemy, PieceKind::King);
    if (king.empty()) continue;
    add_pressure(accumulator, enemy, army,
                 change(tables_->pressure[king[0]][index_of(kind_of(piece))]));
  }
}

// A piece comes, with 1, or goes, with -1.
template <int kSign>
void Evaluator::count_piece(Accumulator& accumulator, const IndexedPosition& position,
                            PieceCode piece, Cell cell) const {
  const Army army = army_of(piece);
  accumulator.position_score[army] +=
      kSign * tables_->piece_square[army][index_of(kind_of(piece))][cell];
  accumulator.non_pawn_material[army] += kSign * non_pawn_value(kind_of(piece));
  accumulator.stale |= bit_of(army);
  change_pressure(accumulator, position, piece,
                  [&](const auto& from) { return kSign * from[cell]; });
}

void Evaluator::count_capture(Accumulator& accumulator, const IndexedPosition& after,
                              PieceCode taken, Cell cell) const {
  const Army victim = army_of(taken);
  count_piece<-1>(accumulator, after, taken, cell);
  if (!after.has_pieces(victim)) accumulator.position_score[victim] -= weights_[Term::Army];
  if (kind_of(taken) != PieceKind::King) return;
  // An annexation also ends the pressure between the new allies.
  for (const Army on : kArmies) {
    for (const Army by : kArmies) {
      if (on == victim || (after.allies(on) & bit_of(by)) != 0)
        set_pressure(accumulator, on, by, 0);
    }
  }
  if (!has_partners(after.variant())) accumulator.stale = kAllArmies;
}

Evaluator::Accumulator Evaluator::partial_accumulator(const IndexedPosition& position) const {
  Accumulator accumulator{.moving = position.status().moving};
  for (const Army army : kArmies) {
    if (position.has_pieces(army)) accumulator.position_score[army] += weights_[Term::Army];
    position.cells_of(army).for_each(
        [&](Cell cell) { count_piece<1>(accumulator, position, position.at(cell), cell); });
  }
  return accumulator;
}

Evaluator::Accumulator Evaluator::accumulator(const IndexedPosition& position) const {
  Accumulator accumulator = partial_accumulator(position);
  refresh(accumulator, position);
  return accumulator;
}

void Evaluator::update(Accumulator& accumulator, const IndexedPosition& after, FastMove move,
                       PieceCode taken) const {
  if (move.extra == FastMove::Pass) return;
  if (move.extra == FastMove::Castling || after.status().moving != accumulator.moving)
      [[unlikely]] {
    const PerArmy<int> activity = accumulator.activity;
    accumulator = partial_accumulator(after);
    accumulator.activity = activity;
    return;
  }
  if (taken != PieceCode::None) count_capture(accumulator, after, taken, move.aim);

  const PieceCode piece = after.at(move.to);
  if (move.extra != FastMove::None) [[unlikely]] {
    count_piece<-1>(accumulator, after, piece_code(army_of(piece), PieceKind::Pawn), move.from);
    count_piece<1>(accumulator, after, piece, move.to);
    if (const PieceCode swapped = after.at(move.from); swapped != PieceCode::None) {
      count_piece<-1>(accumulator, after, piece_code(army_of(swapped), PieceKind::Pawn), move.to);
      count_piece<1>(accumulator, after, swapped, move.from);
    }
    return;
  }
  accumulator.position_score[army_of(piece)] += piece_square_gain(piece, move);
  accumulator.stale |= bit_of(army_of(piece));
  if (kind_of(piece) == PieceKind::King) {
    count_pressure_on(accumulator, after, move.to);
  } else {
    change_pressure(accumulator, after, piece,
                    [&](const auto& from) { return from[move.to] - from[move.from]; });
  }
}

template <bool kStar>
int Evaluator::king_safety(const IndexedPosition& position, const Accumulator& accumulator,
                           Army army, Cell king) const {
  constexpr int kLastLine = kStar ? MoveTables::kFork : MoveTables::kFork - 1;
  const ArmyBits allies = position.allies(army);
  const ArmyBits enemies = moving_enemies_of(position, army);
  const int enemy_material = sum_over(enemies, accumulator.non_pawn_material);
  const int phase = std::min(enemy_material, kMidgamePhase);

  int shelter = kUsualGaps;
#pragma GCC unroll 9
  for (const Cell neighbour : position.tables().from[king].step) {
    shelter -= kIsNotOf[allies][bits_of(position.at(neighbour))];
  }
  const int open_cells = mobility_along<0, kLastLine>(position, king) - 2 * kUsualMobility;
  const int midgame = weights_[Term::KingShelter] * shelter +
                      weights_[Term::KingOpenLines] * open_cells / kCellsPerWeight;
  if (phase == kMidgamePhase) return midgame;

  int endgame =
      weights_[Term::KingCentre] * (tables_->centrality[king] - kFullScale / 2) / kFullScale;
  if (sum_over(allies, accumulator.non_pawn_material) > enemy_material) {
    int best_hunt = 0;
    for (const Army other : kArmies) {
      if ((allies & bit_of(other)) != 0) continue;
      for (const Cell prey : position.pieces(other, PieceKind::King)) {
        best_hunt = std::max(best_hunt, 8 * (kLongestLine - tables_->distance[king][prey]) +
                                            2 * (kFullScale - tables_->centrality[prey]));
      }
    }
    endgame += weights_[Term::KingHunt] * best_hunt / (2 * kFullScale);
  }
  return (midgame * phase + endgame * (kMidgamePhase - phase)) / kMidgamePhase;
}

template <bool kStar>
int Evaluator::activity(const IndexedPosition& position, const Accumulator& accumulator,
                        Army army) const {
  constexpr int kDiagonal = MoveTables::kFirstDiagonal;
  constexpr int kLastLine = kStar ? MoveTables::kFork : MoveTables::kFork - 1;
  int mobility = 0;
  for (const Cell cell : position.pieces(army, PieceKind::Bishop)) {
    mobility += weights_[Term::BishopMobility] *
                (mobility_along<kDiagonal, kLastLine>(position, cell) - 2 * kUsualMobility);
  }
  for (const Cell cell : position.pieces(army, PieceKind::Rook)) {
    mobility +=
        weights_[Term::RookMobility] * (mobility_along<0, 1>(position, cell) - 2 * kUsualMobility);
  }
  for (const Cell cell : position.pieces(army, PieceKind::Queen)) {
    mobility += weights_[Term::QueenMobility] *
                (mobility_along<0, kLastLine>(position, cell) - 4 * kUsualMobility);
  }
  int sum = mobility / kCellsPerWeight;

  if constexpr (!kStar) {
    const CellSet officers = position.occupied().without(position.cells_of(position.allies(army)) |
                                                         position.cells_of(PieceKind::Pawn));
    int targets = 0;
    for (const Cell gun : position.pieces(army, PieceKind::Artillery)) {
      (position.tables().zones[gun].fire & officers).for_each([&](Cell target) {
        targets += position.is_empty(position.tables().recoil[gun][target]) ? 1 : 0;
      });
    }
    sum += weights_[Term::ArtilleryTargets] * targets;
  }
  for (const Cell king : position.pieces(army, PieceKind::King)) {
    sum += king_safety<kStar>(position, accumulator, army, king);
  }
  return sum;
}

[[gnu::flatten]] void Evaluator::refresh(Accumulator& accumulator,
                                         const IndexedPosition& position) const {
  for (; accumulator.stale != 0; accumulator.stale &= accumulator.stale - 1) {
    const Army army = first_army(accumulator.stale);
    accumulator.activity[army] = position.tables().is_star
                                     ? activity<true>(position, accumulator, army)
                                     : activity<false>(position, accumulator, army);
  }
}

PerArmy<int> Evaluator::strengths(const IndexedPosition& position,
                                  const Accumulator& accumulator) const {
  const auto of_army = [&](Army army) {
    return accumulator.position_score[army] + accumulator.activity[army] +
           (accumulator.pressure_exerted[army] >> 1);
  };
  if (!has_partners(position.variant())) {
    PerArmy<int> of_player;
#pragma GCC unroll 4
    for (const Army army : kArmies) of_player[position.status().owners[army]] += of_army(army);
    return of_player;
  }
  const int red_and_green = of_army(Army::Red) + of_army(Army::Green);
  const int white_and_dark = of_army(Army::White) + of_army(Army::Dark);
  return {red_and_green, white_and_dark, red_and_green, white_and_dark};
}

int Evaluator::soft_maximum(int one, int other) const {
  const auto& bonus = tables_->soft_maximum_bonus;
  const std::size_t gap = std::abs(one - other) / kGapStep;
  return std::max(one, other) + bonus[std::min(gap, bonus.size() - 1)];
}

int Evaluator::score(const IndexedPosition& position, const PerArmy<int>& strengths,
                     Army player) const {
  ArmyBits rivals = position.status().players_in & ~position.allies(player);
  if ((position.status().players_in & bit_of(player)) == 0) return -kWin;
  if (rivals == 0) return kWin;
  const auto first_rival = [&] { return strengths[first_army(rivals)]; };
  int opposition = first_rival();
  while (!has_partners(position.variant()) && (rivals &= rivals - 1) != 0) {
    opposition = soft_maximum(opposition, first_rival());
  }
  return std::clamp(strengths[player] - opposition, -kMaxEvaluation, kMaxEvaluation);
}

[[gnu::flatten]] int Evaluator::score_of_accumulator(const IndexedPosition& position,
                                                     const Accumulator& accumulator,
                                                     Army player) const {
  return score(position, strengths(position, accumulator), player);
}

int Evaluator::draw_score(const IndexedPosition& position, Army player) const {
  return score(position, {}, player);
}

double Evaluator::chance(int score) const {
  return 1 / (1 + std::exp(-static_cast<double>(score) / weights_.odds_scale));
}

}  // namespace sakkok
