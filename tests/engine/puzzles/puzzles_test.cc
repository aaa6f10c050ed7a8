// The puzzles are checked by the plain rules, and not by the code that found them.

#include <gmock/gmock.h>

#include <set>

#include "engine/puzzles/puzzle.h"
#include "engine/rules/explain.h"
#include "engine/rules/notation.h"
#include "tests/engine/samples/samples.h"

namespace sakkok {
namespace {

using Holds = std::function<bool(const Position&)>;

bool after_some_move(const Position& position, Army army, const Holds& holds) {
  const Position ready = position.with_to_move(army);
  return std::ranges::any_of(ready.legal_moves(),
                             [&](Move move) { return holds(ready.after(move)); });
}

bool after_some_answer(const Position& position, Army side, const Holds& holds) {
  return std::ranges::any_of(kArmies, [&](Army army) {
    return position.are_allied(army, side) && after_some_move(position, army, holds);
  });
}

bool threatens_king(const Position& position, Army by, Army player) {
  return std::ranges::any_of(threats_to_king(position, player),
                             [&](Move move) { return position.at(move.from).value().army == by; });
}

bool has_trapped(const Position& position, Army by, Army player) {
  return threatens_king(position, by, player) &&
         !after_some_answer(position, player, [&](const Position& answered) {
           return !threatens_king(answered, by, player);
         });
}

bool can_red_take_queen_or_king(const Position& position, Army rival) {
  const Position ready = position.with_to_move(Army::Red);
  return std::ranges::any_of(ready.legal_moves(), [&](Move move) {
    if (move.is_pass()) return false;
    const auto taken = effects_of(ready, move).taken;
    return taken && taken->piece.army == rival && taken->piece.kind >= PieceKind::Queen;
  });
}

bool is_reached(PuzzleGoal goal, const Position& after) {
  const auto some_rival = [&](auto holds) {
    return std::ranges::any_of(
        kArmies, [&](Army rival) { return !after.are_allied(rival, Army::Red) && holds(rival); });
  };
  switch (goal) {
    case PuzzleGoal::SaveKing:
      return threats_to_king(after, Army::Red).empty() && !some_rival([&](Army rival) {
               return after_some_move(after, rival, [&](const Position& attacked) {
                 return has_trapped(attacked, rival, Army::Red);
               });
             });
    case PuzzleGoal::TrapKing:
      return some_rival([&](Army rival) { return has_trapped(after, Army::Red, rival); });
    case PuzzleGoal::WinQueen: break;
  }
  return some_rival([&](Army rival) {
    return can_red_take_queen_or_king(after, rival) &&
           !after_some_answer(after, rival, [&](const Position& answered) {
             return !can_red_take_queen_or_king(answered, rival);
           });
  });
}

class ShippedPuzzles : public testing::TestWithParam<Variant> {};
INSTANTIATE_TEST_SUITE_P(Puzzles, ShippedPuzzles, testing::ValuesIn(kVariants),
                         [](const auto& info) { return std::string(variant_text(info.param)); });

TEST_P(ShippedPuzzles, AreManyAndDifferentAndGoFromEasyToHard) {
  const std::vector<Puzzle> puzzles = puzzles_of(GetParam());
  std::set<std::string> positions;
  std::set<int> grades;
  std::set<PuzzleGoal> goals;
  for (const Puzzle& puzzle : puzzles) {
    positions.insert(puzzle.position.text());
    grades.insert(puzzle.grade);
    goals.insert(puzzle.goal);
    EXPECT_EQ(puzzle.position.variant(), GetParam());
    EXPECT_EQ(puzzle.position.to_move(), Army::Red);
  }
  EXPECT_GE(positions.size(), 50U);
  EXPECT_EQ(positions.size(), puzzles.size());
  EXPECT_THAT(grades, testing::ElementsAre(1, 2, 3));
  EXPECT_EQ(goals.size(), 3U);
  EXPECT_TRUE(std::ranges::is_sorted(puzzles, {}, &Puzzle::grade));
}

TEST_P(ShippedPuzzles, EachHasItsSolutionAndNoOther) {
  for (const Puzzle& puzzle : puzzles_of(GetParam())) {
    for (const Move move : puzzle.position.legal_moves()) {
      ASSERT_EQ(is_reached(puzzle.goal, puzzle.position.after(move)), move == puzzle.solution)
          << puzzle.line() << '\n'
          << move_text(GetParam(), move);
    }
  }
}

TEST_P(ShippedPuzzles, AWrongWayToSaveTheKingGetsALegalAnswer) {
  for (const Puzzle& puzzle : puzzles_of(GetParam())) {
    for (const Move move : puzzle.position.legal_moves()) {
      if (move == puzzle.solution) continue;
      const std::optional<Refutation> answer = refute(puzzle, move);
      ASSERT_TRUE(answer ? answer->position.is_legal(answer->move)
                         : puzzle.goal != PuzzleGoal::SaveKing)
          << puzzle.line();
    }
  }
}

TEST(Puzzles, AForkIsFoundFromAnySeatAndAQuietPositionIsNone) {
  const Position fork = Position::parse("dual Kg1,Ne6,Pf2,Pg2,Rj1/Kd9,Qh9/Kf12/Kl7 r rwgd - 0");
  for (int turns = 0; turns < 4; ++turns) {
    const Puzzle puzzle = puzzle_in(fork.turned(turns)).value();
    EXPECT_EQ(puzzle.goal, PuzzleGoal::WinQueen);
    EXPECT_EQ(puzzle.position, fork);
    EXPECT_EQ(move_text(Variant::Dual, puzzle.solution), "e6f8");
  }
  EXPECT_FALSE(puzzle_in(Position::start(Variant::Star)));
}

}  // namespace
}  // namespace sakkok
