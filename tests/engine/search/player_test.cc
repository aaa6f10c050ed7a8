#include "engine/search/player.h"

#include <gmock/gmock.h>

#include <set>

#include "base/error.h"
#include "engine/rules/explain.h"
#include "engine/rules/notation.h"
#include "engine/self_play/match.h"
#include "tests/engine/samples/samples.h"

namespace sakkok {
namespace {

constexpr std::int64_t kShortSearch = 10'000;

std::string chosen_in(std::string_view text, int level = kStrongestLevel) {
  const Position position = Position::parse(text);
  return move_text(position.variant(),
                   choose_move(position, {.level = level, .max_nodes = kShortSearch}));
}

bool saves_its_king(std::string_view text, int level) {
  const Position position = Position::parse(text);
  const Position after = position.after(parse_move(position.variant(), chosen_in(text, level)));
  return threats_to_king(after, position.player_to_move()).empty();
}

TEST(Player, EveryLevelTakesAWinningKing) {
  for (int level = kWeakestLevel; level <= kStrongestLevel; ++level) {
    EXPECT_EQ(chosen_in("quad Kg1,Rf6/Ka6,Qf9/-/- r rwww - 0", level), "f6a6");
    EXPECT_EQ(chosen_in("dual Kg1,Af6/Qc3/Kd12/Kl6 r rwgd - 0", level), "f6e6");
    EXPECT_EQ(chosen_in("star Ba1,Ke1/Qb5/-/Ka13 r rddd - 0", level), "a1a13");
    EXPECT_EQ(chosen_in("pair Ke1,Ra1/Kh5/Ke9/Qc1 r rwgd - 0", level), "a1h5");
  }
}

TEST(Player, ItSavesItsKingFromAShotByAnyEnemy) {
  for (int level = 2; level <= kStrongestLevel; ++level) {
    // A free queen tempts it each time.
    EXPECT_TRUE(saves_its_king("quad Kg1,Rd1/Ka6,Ag7/Kf12,Qd4/Kl7 r rwgd - 0", level)) << level;
    EXPECT_TRUE(saves_its_king("quad Kg1,Rd1/Ka6/Kf12,Qd4/Kl7,Ag7 r rwgd - 0", level)) << level;
    EXPECT_TRUE(saves_its_king("dual Kg1,Rd1/Ka6,Qd4/Pe11/Kl7,Ag7 r rwgd - 0", level)) << level;
  }
}

TEST(Player, AnAnnexedArmyDefendsItsOwnersKing) {
  EXPECT_EQ(chosen_in("quad Kg1/Rc7/Kf12,Qc10/Kl7,Ag7 w rrgd - 0"), "c7g7");
}

TEST(Player, ItPrefersAnArmyToAQueen) {
  EXPECT_EQ(chosen_in("quad Kg1,Rf6/Ka6,Rb9,Nb8,Pc9/Kd12,Qf9/Kl7 r rwgd - 0"), "f6a6");
}

TEST(Player, ItFearsNothingFromArmiesThatStandStill) {
  EXPECT_THAT(chosen_in("quad Kg1,Qd1/Ka6,Rd9,Rg9/Kf12,Rd6/Kl8 r rwgd - 0 w"), testing::Eq("d1d6"));
  EXPECT_THAT(chosen_in("quad Kh1,Qd1/Ka6,Rd9/Kf12,Nd6/Kl8 r rwgd - 0"), testing::Ne("d1d6"));
}

TEST(Player, ItSeesAForcedWin) {
  const Position position = Position::parse("dual Kg1,Rc11,Rd5/Kh12/-/- r rwgd - 0");
  const SearchResult result = Searcher().search(position, {.max_nodes = kShortSearch});
  EXPECT_EQ(move_text(Variant::Dual, result.move), "d5d12");
  EXPECT_TRUE(is_decisive(result.score) && result.score > 0);
}

TEST(Player, ItFinishesWonEndings) {
  for (const std::string_view text :
       {"dual Kg1,Qf1/Kf7/-/- r rwgd - 0", "pair Ke1,Qd1/Kd8/-/- r rwgd - 0",
        "quad Kg1,Rd1/Ra4/Kf7/- r rrgg - 0", "star Ke1,Ra1,Rh1/-/Ke12/- r rrgg - 0",
        "dual Kg1,Pd2,Pe3/Kl9/Kf12/- r rwgd - 0", "quad Kb8,Qg9/Kk4/Ki6/Kg1 w rwgd - 0",
        "star Ke1,Qd1/Kb8/Kf11/Kc15 r rwgd - 0"}) {
    const auto players =
        PerArmy<Mover>::all(make_mover({.level = kStrongestLevel, .max_nodes = 3'000}));
    EXPECT_EQ(play_game(Position::parse(text), players, 1).shares[Army::Red], 1) << text;
  }
}

TEST(Player, WhenAheadItDoesNotRepeatAPosition) {
  const Position position =
      Position::parse("dual Kg1,Qf1,Rd1/Ka7,Pb6,Ra9,Nb7/Kf12/Kl8,Nk8 r rwgd - 20");
  SearchRequest request{.max_nodes = kShortSearch};
  const Move first_choice = choose_move(position, request);
  request.earlier_positions = {position.after(first_choice).repetition_key()};
  EXPECT_NE(choose_move(position, request), first_choice);
}

TEST(Player, ItDoesNotShuffleAPiece) {
  for (const Variant game : kVariants) {
    const auto players = PerArmy<Mover>::all(make_mover({.level = 3}));
    const std::vector<Move> moves = play_game(Position::start(game), players, 1, Army::Red).moves;
    constexpr std::size_t kTurn = kArmies.size();
    PerArmy<int> run;
    for (std::size_t index = kTurn; index < std::min<std::size_t>(moves.size(), 200); ++index) {
      const Move before = moves[index - kTurn];
      int& there_and_back = run[kArmies[index % kTurn]];
      there_and_back = moves[index] == Move{before.to, before.from} && !before.is_pass()
                           ? there_and_back + 1
                           : 0;
      ASSERT_LT(there_and_back, 4) << variant_text(game) << ' ' << index;
    }
  }
}

TEST(Player, WhenAheadItMovesAPawnBeforeTheDraw) {
  EXPECT_EQ(chosen_in("dual Kg1,Qf1,Pd2/Ka9/Kf12/Kl9 r rwgd - 199"), "d2d3");
}

TEST(Player, ItNeverMakesOrExpectsAnIllegalMove) {
  for (const Variant game : kVariants) {
    Searcher searcher;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
      Position position =
          seed % 4 == 0 ? played_position(game, seed) : scattered_position(game, seed);
      if (position.is_over()) continue;
      EXPECT_TRUE(position.is_legal(greedy_move(position, seed))) << position;
      const int level = kWeakestLevel + static_cast<int>(seed % kStrongestLevel);
      const SearchResult result =
          searcher.search(position, {.level = level, .seed = seed, .max_nodes = 3'000});
      ASSERT_EQ(result.line.at(0), result.move);
      for (const Move move : result.line) {
        ASSERT_TRUE(position.is_legal(move)) << position;
        position.apply(move);
      }
    }
  }
}

TEST(Player, ItStopsAtOnceWhenToldAndStillMoves) {
  const Position position = played_position(Variant::Quad, 3);
  const SearchResult result = Searcher().search(position, {.should_stop = [] { return true; }});
  EXPECT_LT(result.nodes, 200);
  EXPECT_TRUE(position.is_legal(result.move));
}

TEST(Player, ItStopsInTheMiddleOfADeepSearch) {
  int questions = 0;
  const SearchResult result = Searcher().search(
      Position::start(Variant::Quad), {.should_stop = [&] { return ++questions >= 200; }});
  EXPECT_EQ(questions, 200);
  EXPECT_LT(result.nodes, 200 * 32 + 200);
}

TEST(Player, WithNoTimeAtAllItStillLooksAtEveryMove) {
  for (const Variant game : kVariants) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      const Position position = played_position(game, seed);
      const SearchResult late = Searcher().search(position, {.should_stop = [] { return true; }});
      EXPECT_GE(late.nodes, std::ssize(position.legal_moves())) << position;
    }
  }
}

TEST(Player, ItKeepsToItsLimitOfPositions) {
  const SearchResult result =
      Searcher().search(Position::start(Variant::Pair), {.max_nodes = kShortSearch});
  EXPECT_NEAR(result.nodes, kShortSearch, 50);
  EXPECT_GE(result.depth, 4);
}

TEST(Player, ItsTableStopsGrowing) {
  TranspositionTable table;
  table.prepare_for(std::int64_t{1} << 50);
  EXPECT_EQ(table.bytes(), std::size_t{16} << 20);
}

TEST(Player, ASeedRepeatsItsMoveAndSeedsVaryTheFirstMove) {
  for (const Variant game : kVariants) {
    std::set<Move> openings;
    for (std::uint64_t seed = 0; seed < 32; ++seed) {
      const SearchRequest request{.seed = seed, .max_nodes = 5'000};
      const Move move = choose_move(Position::start(game), request);
      EXPECT_EQ(choose_move(Position::start(game), request), move);
      openings.insert(move);
    }
    EXPECT_GE(openings.size(), 3U) << variant_text(game);
  }
}

TEST(Player, AFinishedGameAndAnUnknownLevelAreRefused) {
  EXPECT_THROW(chosen_in("dual Kg1/Pc5/Kf12/- w rwgd - 0"), Error);
  EXPECT_THROW(choose_move(Position::start(Variant::Quad), {.level = 6}), Error);
}

TEST(Player, TheGreedyOneTakesTheBiggestPiece) {
  const Position position = Position::parse("quad Kg1,Qf6/Ka7,Pc6,Rf9/Kd12,Nh8/Kl7 r rwgd - 0");
  EXPECT_EQ(move_text(Variant::Quad, greedy_move(position, 1)), "f6f9");
}

TEST(Player, ItsTimeLastsForALongGame) {
  const Position three_armies = Position::parse("quad Kg1/Pc5/Pe9/Kl7 r rrrd - 0");
  Millis remaining{60'000};
  for (int move = 0; move < 600; ++move)
    remaining -= time_budget(three_armies, remaining, Millis{0});
  EXPECT_GT(remaining, Millis{500});
  EXPECT_LT(time_budget(three_armies, Millis{500}, Millis{30'000}), Millis{100});
  EXPECT_GT(time_budget(three_armies, Millis{600'000}, Millis{0}), Millis{1'000});
}

}  // namespace
}  // namespace sakkok
