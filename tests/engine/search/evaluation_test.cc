#include "engine/search/evaluation.h"

#include <gmock/gmock.h>

#include "base/error.h"
#include "engine/rules/board.h"
#include "engine/rules/fast/move_list.h"
#include "tests/engine/samples/samples.h"

namespace sakkok {
namespace {

Chances chances_of(const Position& position) {
  const IndexedPosition indexed(position);
  return chances_in(Attacks(indexed), Network::tuned(position.variant()));
}

Position without(const Position& position, Army army, PieceKind kind) {
  PositionSetup setup = position.setup();
  std::ranges::find(setup.pieces, Piece{army, kind})->reset();
  setup.may_castle = {};
  return Position(setup);
}

TEST(Attacks, TheyAreWhatTheMoveGeneratorFinds) {
  for (const Variant game : kVariants) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      const IndexedPosition position(scattered_position(game, seed));
      const Attacks attacks(position);
      for (const Army army : kArmies) {
        for (const Cell cell : Board::of(game).cells()) {
          ASSERT_EQ(attacks.by(army).contains(cell), position.is_attacked(cell, bit_of(army)))
              << position.position() << ' ' << Board::of(game).name(cell);
        }
      }
    }
  }
}

TEST(Features, EachIsOneThatTheNetworkHasWeightsFor) {
  std::array<FastMove, kMaxMoves> moves;
  for (const Variant game : kVariants) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      const IndexedPosition position(scattered_position(game, seed));
      const Attacks attacks(position);
      const PositionFeatures found(attacks);
      for (const Army army : kArmies)
        ASSERT_LT(std::ranges::max(found.of(army)), feature::kOfPositions);
      const MoveFeatures described(attacks);
      for (const FastMove move : std::span(moves.data(), list_moves(position, moves.data()))) {
        if (move.extra == FastMove::Pass) continue;
        ASSERT_LT(std::ranges::max(described.of(move)), feature::kOfMoves);
      }
    }
  }
}

TEST(Evaluation, NoSeatIsFavoured) {
  for (const Variant game : kVariants) {
    const Position start = Position::start(game);
    const Position lopsided =
        without(without(start, Army::Red, PieceKind::Queen), Army::White, PieceKind::Knight);
    for (int turns = 1; turns < 4; ++turns) {
      const Chances chances = chances_of(lopsided.turned(turns));
      for (const Army player : kArmies)
        EXPECT_NEAR(chances_of(lopsided)[player], chances[turned(player, turns)], 0.005);
    }
  }
}

TEST(Evaluation, ItHasLearnedThatAQueenIsWorthMoreThanARookAndARookThanNothing) {
  for (const Variant game : kVariants) {
    const Position start = Position::start(game);
    const auto red_without = [&](PieceKind kind) {
      return chances_of(without(start, Army::Red, kind))[Army::Red];
    };
    EXPECT_LT(red_without(PieceKind::Queen), red_without(PieceKind::Rook));
    EXPECT_LT(red_without(PieceKind::Rook), chances_of(start)[Army::Red]);
  }
}

TEST(Evaluation, AnAnnexedArmyMakesItsOwnerTheFavourite) {
  for (const Variant game : {Variant::Quad, Variant::Star}) {
    PositionSetup setup = Position::start(game).setup();
    std::ranges::find(setup.pieces, Piece{Army::White, PieceKind::King})->reset();
    setup.owners[Army::White] = Army::Red;
    setup.may_castle = {};
    const Chances chances = chances_of(Position(setup));
    EXPECT_GT(chances[Army::Red], 0.5);
    EXPECT_EQ(chances[Army::White], 0);
  }
}

TEST(Network, ItsFileIsReadBackAndAnotherIsRefused) {
  const std::string bytes = Network::tuned(Variant::Star).bytes();
  EXPECT_EQ(Network::from_bytes(bytes)->bytes(), bytes);
  EXPECT_THROW(Network::from_bytes(bytes.substr(2)), Error);
}

}  // namespace
}  // namespace sakkok
