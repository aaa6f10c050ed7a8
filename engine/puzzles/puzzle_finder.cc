// Which positions are puzzles.

#include <algorithm>

#include "engine/puzzles/puzzle.h"
#include "engine/search/judge.h"
#include "engine/search/traps.h"

namespace sakkok {
namespace {

// With fewer, trying them all is quicker than thinking.
constexpr int kFewestMoves = 12;
// A queen for a rook at most.
constexpr int kGainOfAQueen = 4;
// The computer must choose the solution as well, when all four armies move.
constexpr std::int64_t kNodesToConfirm = 10'000;
// Nobody enjoys putting off a certain loss by one move.
constexpr float kLeastChance = 0.1F;

// In pawns, the most that Red gains by taking a queen or a king. None if he can take neither.
std::optional<int> gain_on_queen_or_king(const IndexedPosition& position, ArmyBits victims) {
  std::array<FastMove, kMaxMoves> moves;
  std::optional<int> best;
  for (const FastMove move :
       std::span(moves.data(), list_captures(position, Army::Red, moves.data(), victims))) {
    if (kind_of(position.taken_by(move)) >= PieceKind::Queen)
      best = std::max(best, std::optional(Attacks(position).gain_of(move)));
  }
  return best;
}

// The first answer of the rival's side after which Red gains less than this, or nothing at all.
std::optional<Refutation> defence_of_queen(IndexedPosition& position, Army rival, int least_gain) {
  for (const Army army : kArmies) {
    if ((position.allies(rival) & bit_of(army)) == 0) continue;
    const auto move = first_move_after_which(position, army, [&] {
      return gain_on_queen_or_king(position, bit_of(rival)) < least_gain;
    });
    if (move) return Refutation{position.position().with_to_move(army), move->plain()};
  }
  return std::nullopt;
}

bool wins_queen(IndexedPosition& position, int least_gain) {
  return std::ranges::any_of(kArmies, [&](Army rival) {
    return gain_on_queen_or_king(position, bit_of(rival)) &&
           !defence_of_queen(position, rival, least_gain);
  });
}

bool reaches(PuzzleGoal goal, IndexedPosition position, FastMove move) {
  if (goal == PuzzleGoal::SaveKing) return !king_trap_after(position, move);
  position.make(move);
  if (goal == PuzzleGoal::WinQueen) return wins_queen(position, -kKingWorth);
  return std::ranges::any_of(
      kArmies, [&](Army rival) { return is_mated(position, rival, bit_of(Army::Red)); });
}

// No other move forces a queen off the board at any price, and this one does so at a low price.
bool is_worth_it(PuzzleGoal goal, IndexedPosition position, FastMove solution) {
  position.make(solution);
  return goal != PuzzleGoal::WinQueen || wins_queen(position, kGainOfAQueen);
}

// By how many moves look more natural than the solution.
int grade_of(const IndexedPosition& position, std::span<const FastMove> moves, FastMove solution) {
  const Attacks attacks(position);
  const MoveFeatures features(attacks);
  const Network& network = Network::tuned(position.variant());
  const auto likelier = std::ranges::count_if(moves, [&](FastMove move) {
    return network.promise(features, move) > network.promise(features, solution);
  });
  return likelier == 0 ? 1 : likelier <= 2 ? 2 : 3;
}

}  // namespace

std::optional<Puzzle> puzzle_in(const Position& position) {
  // Annexed armies would make it hard to see who is whose rival.
  if (position.players_in().size() < kArmies.size() || !position.king_of(position.to_move()))
    return std::nullopt;
  const Position turned = position.turned(-index_of(position.to_move()));
  IndexedPosition indexed(turned);
  std::array<FastMove, kMaxMoves> listed;
  const std::span<const FastMove> moves(listed.data(), list_moves(indexed, listed.data()));
  if (std::ssize(moves) < kFewestMoves || gain_on_queen_or_king(indexed, kAllArmies))
    return std::nullopt;

  for (const PuzzleGoal goal : {PuzzleGoal::SaveKing, PuzzleGoal::TrapKing, PuzzleGoal::WinQueen}) {
    std::vector<FastMove> solutions;
    for (const FastMove move : moves) {
      if (solutions.size() < 2 && reaches(goal, indexed, move)) solutions.push_back(move);
    }
    // Several safe moves are the usual thing. Several that win spoil a lesser goal too.
    if (goal == PuzzleGoal::SaveKing ? solutions.size() > 1 : solutions.empty()) continue;
    if (solutions.size() != 1 || solutions[0].promotes() ||
        !is_worth_it(goal, indexed, solutions[0])) {
      break;
    }
    const Thought best = Judge().best_in(indexed, kNodesToConfirm);
    if (best.line[0] != solutions[0] || best.chances[Army::Red] < kLeastChance) break;
    return Puzzle{goal, grade_of(indexed, moves, solutions[0]), solutions[0].plain(), turned};
  }
  return std::nullopt;
}

std::optional<Refutation> refute(const Puzzle& puzzle, Move wrong) {
  const Position after = puzzle.position.after(wrong);
  IndexedPosition position(after);
  if (puzzle.goal == PuzzleGoal::SaveKing) {
    const auto trap = find_king_trap(position, Army::Red);
    if (!trap) return std::nullopt;
    return Refutation{after.with_to_move(trap->by), trap->move.plain()};
  }
  for (const Army rival : kArmies) {
    if (!gain_on_queen_or_king(position, bit_of(rival))) continue;
    if (auto defence = defence_of_queen(position, rival, -kKingWorth)) return defence;
  }
  return std::nullopt;
}

}  // namespace sakkok
