#include "engine/search/evaluation.h"

#include <gmock/gmock.h>

#include "engine/rules/fast/move_list.h"
#include "tests/engine/samples/samples.h"

namespace sakkok {
namespace {

PerArmy<int> strengths_of(const Position& position) {
  return Evaluator::tuned(position.variant()).strengths(IndexedPosition(position));
}

int strength_of_red(std::string_view text) {
  return strengths_of(Position::parse(text))[Army::Red];
}

TEST(Evaluation, NoSeatIsFavoured) {
  for (const Variant game : kVariants) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      const Position position = scattered_position(game, seed);
      for (const Army player : kArmies) {
        ASSERT_EQ(strengths_of(position)[player],
                  strengths_of(position.turned(1))[next_army(player)])
            << position;
      }
    }
  }
}

TEST(Evaluation, CarryingTheTallyAlongEqualsCountingAfresh) {
  std::array<FastMove, kMaxMoves> moves;
  for (const Variant game : kVariants) {
    const Evaluator& evaluator = Evaluator::tuned(game);
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      const IndexedPosition before(scattered_position(game, seed));
      for (const FastMove move : std::span(moves.data(), list_moves(before, moves.data()))) {
        IndexedPosition after = before;
        Evaluator::Accumulator accumulator = evaluator.accumulator(before);
        evaluator.update(accumulator, after, move, after.make(move).taken);
        accumulator.stale = kAllArmies;
        evaluator.refresh(accumulator, after);
        ASSERT_EQ(evaluator.strengths(after, accumulator), evaluator.strengths(after))
            << after.position();
      }
    }
  }
}

TEST(Evaluation, AnAnnexedArmyIsWorthMoreThanItsPieces) {
  EXPECT_GT(strength_of_red("quad Kg1/Nf5/Kf12/Kl7 r rrgd - 0"),
            strength_of_red("quad Kg1,Nf5/-/Kf12/Kl7 r rrgd - 0") + 100);
}

TEST(Evaluation, AKingLikesShelterWhileEnemyOfficersAreAbout) {
  const std::string enemies = "/Ka6,Qa7,Ra9,Ra4/Kf12,Qg12,Rd12/Kl7,Ql6 r rwgd - 0";
  EXPECT_GT(strength_of_red("quad Kg1,Pf2,Pg2,Ph2" + enemies),
            strength_of_red("quad Kg5,Pf2,Pg2,Ph2" + enemies));
}

TEST(Evaluation, ArtilleryLikesToAimAtAKing) {
  EXPECT_GT(strength_of_red("dual Kg1,Af6/Pa4/-/Kf12 r rwgd - 0"),
            strength_of_red("dual Kg1,Ag6/Pa4/-/Kf12 r rwgd - 0"));
}

TEST(Evaluation, APawnGainsOnItsWayOnBothBoards) {
  EXPECT_GT(strength_of_red("quad Kg1,Pj10/Ka6/Kc12/Kl3 r rwgd - 0"),
            strength_of_red("quad Kg1,Pj7/Ka6/Kc12/Kl3 r rwgd - 0"));
  EXPECT_GT(strength_of_red("star Ke1,Ph6/Ka5/Ke9/Ke13 r rwgd - 0"),
            strength_of_red("star Ke1,Pa4/Ka5/Ke9/Ke13 r rwgd - 0"));
}

TEST(Evaluation, TheArmiesOfAPlayerWhoIsOutPressNobody) {
  EXPECT_GT(strength_of_red("quad Kg1/Ka6,Qg3,Nf3/Kf12/Kl7 r rwgd - 0 w"),
            strength_of_red("quad Kg1/Ka6,Qg3,Nf3/Kf12/Kl7 r rwgd - 0"));
}

}  // namespace
}  // namespace sakkok
