#include "engine/search/review.h"

#include <gmock/gmock.h>

#include "base/error.h"
#include "base/system/files.h"
#include "engine/game/record.h"
#include "engine/rules/notation.h"
#include "engine/rules/words.h"
#include "engine/search/player.h"
#include "engine/search/traps.h"
#include "tests/paths/paths.h"

namespace sakkok {
namespace {

std::vector<ReviewedMove> moves_from(Position position, std::string_view moves) {
  std::vector<ReviewedMove> played;
  for (const std::string_view word : words_of(moves)) {
    played.push_back({position, parse_move(position.variant(), word)});
    position.apply(played.back().move);
  }
  return played;
}

TEST(Review, AtTheStartAllHaveAboutTheSameProspects) {
  for (const Variant game : kVariants) {
    EXPECT_THAT(prospects(Position::start(game)).values,
                testing::Each(testing::DoubleNear(0.25, 0.04)));
  }
}

TEST(Review, TheWinnerHasAllTheProspects) {
  EXPECT_THAT(prospects(Position::parse("quad Kg1/Ka6/Kf12/Kl7 r rwgd - 0 rwd")).values,
              testing::ElementsAre(0, 0, 1, 0));
  EXPECT_THAT(prospects(Position::parse("dual Kg1/Pc5/-/- w rwgd - 0")).values,
              testing::ElementsAre(0.5, 0, 0.5, 0));
}

TEST(Review, ItMarksTheMoveThatLostAKingAndNoOther) {
  const auto moves =
      moves_from(Position::parse("quad Kg1,Rd1/Ka6,Rh9/Kf12,Re11/Kl7,Rk5 r rwgd - 0"), "g1h1 h9h1");
  const GameReview review = review_game(moves).value_or(GameReview{});

  ASSERT_EQ(review.mistakes.size(), 1U);
  EXPECT_EQ(review.mistakes[0].move_index, 0);
  EXPECT_EQ(review.mistakes[0].player, Army::Red);
  EXPECT_TRUE(moves[0].before.is_legal(review.mistakes[0].better));
  ASSERT_EQ(review.standings.size(), 3U);
  EXPECT_GT(review.standings[0][Army::Red], 0.1);
  EXPECT_EQ(review.mistakes[0].oversight, Oversight::KingHangs);
  EXPECT_EQ(review.mistakes[0].threat, moves[1].move);
  EXPECT_EQ(review.standings[1][Army::Red], 0);
  EXPECT_GT(review.standings[2][Army::White], 0.4);
}

TEST(Review, AKingThatCanStepAwayKeepsItsStanding) {
  const auto moves =
      moves_from(Position::parse("quad Kg1,Rd1/Ka6,Rg9/Kf12,Re11/Kl7,Rk5 r rwgd - 0"), "g1f1");
  EXPECT_GT(review_game(moves).value_or(GameReview{}).standings.at(0)[Army::Red], 0.1);
}

TEST(Review, ItMarksAMissedKing) {
  const auto moves =
      moves_from(Position::parse("pair Ke1,Ra1/Kh5,Qa7/Ke9/Pa14 r rwgd - 0"), "e1e2");
  EXPECT_THAT(review_game(moves).value_or(GameReview{}).mistakes,
              testing::ElementsAre(testing::AllOf(
                  testing::Field(&Mistake::better, parse_move(Variant::Pair, "a1h5")),
                  testing::Field(&Mistake::oversight, Oversight::MissedCapture))));
}

TEST(Review, ItMarksTheMoveThatLostAQueenButNotATrade) {
  const Position start =
      Position::parse("dual Kg1,Qe2,Rd1,Pg2/Ka6,Qb9,Pb6/Kf12,Re12,Pf11/Kl7,Rk5,Pk7 r rwgd - 0");
  const std::vector<Mistake> lost =
      review_game(moves_from(start, "e2d3 b9b10 e12d12 k5k6 d3b5 a6b5")).value().mistakes;
  EXPECT_THAT(lost, testing::Contains(testing::AllOf(
                        testing::Field(&Mistake::move_index, 4),
                        testing::Field(&Mistake::piece, PieceKind::Queen),
                        testing::Field(&Mistake::oversight, Oversight::PieceHangs))));
  const Position even =
      Position::parse("dual Kg1,Qe2,Pg2/Ka6,Qb5,Pb6/Kf12,Pf11/Kl7,Pk7 r rwgd - 0");
  EXPECT_THAT(review_game(moves_from(even, "e2b5 a6b5")).value().mistakes,
              testing::Each(testing::Field(&Mistake::oversight, Oversight::Other)));
}

std::vector<ReviewedMove> game_of_turn_26() {
  const Game game = read_records(read_file(test_data("review-misses-turn-26.sakk"))).at(0).game;
  const std::vector<Position> positions = game.positions();
  std::vector<ReviewedMove> moves;
  for (const PlayedMove& played : game.moves())
    moves.push_back({positions[moves.size()], played.move});
  return moves;
}
constexpr int kTurn26 = 25 * 4;

TEST(Review, ItNamesTheKnightThatTrappedTheKingInTurn26) {
  const auto moves = game_of_turn_26();
  const auto mistakes = review_game(std::span(moves).first(kTurn26 + 8)).value().mistakes;
  const auto mistake = std::ranges::find(mistakes, kTurn26, &Mistake::move_index);
  ASSERT_NE(mistake, mistakes.end());
  EXPECT_EQ(mistake->oversight, Oversight::KingTrapped);
  EXPECT_EQ(mistake->rival, Army::Dark);
  EXPECT_EQ(move_text(Variant::Star, mistake->threat), "g4f2");
  IndexedPosition position(moves[kTurn26].before);
  EXPECT_FALSE(king_trap_after(position, find_move(position, mistake->better).value()));
}

TEST(Review, MoreThoughtDoesNotWalkIntoThatTrap) {
  const Position before = game_of_turn_26().at(kTurn26).before;
  for (const std::int64_t nodes : {200, 20'000, 2'000'000}) {
    IndexedPosition position(before);
    const Move move = choose_move(before, {.max_nodes = nodes});
    EXPECT_FALSE(king_trap_after(position, find_move(position, move).value())) << nodes;
  }
}

TEST(Review, TheViewersMistakesComeFirst) {
  const auto moves =
      moves_from(Position::parse("quad Kg1,Rd1/Ka6,Rh9/Kf12,Re11/Kl7,Rk5 r rwgd - 0"),
                 "g1h1 h9h1 f12g12 k5k6 d1d2 h1g1 g12f12 l7k7 d2d7 g1g2 e11e10 k6j6 d7k7");
  const auto players_for = [&](Army viewer) {
    ReviewOptions options;
    options.is_viewer[viewer] = true;
    const GameReview review = review_game(moves, options).value();
    return std::pair(review.mistakes.at(0).player, review.mistakes.size());
  };
  EXPECT_EQ(players_for(Army::Red).first, Army::Red);
  EXPECT_EQ(players_for(Army::Dark), std::pair(Army::Dark, players_for(Army::Red).second));
}

TEST(Review, ItCanBeCancelledAndRefusesAnIllegalMove) {
  auto moves = moves_from(Position::start(Variant::Star), "e2e4 e6e8 e10e12");
  EXPECT_FALSE(review_game(moves, {.on_progress = [](int done) { return done < 2; }}));
  moves[1].move = moves[0].move;
  EXPECT_THROW(review_game(moves), Error);
}

}  // namespace
}  // namespace sakkok
