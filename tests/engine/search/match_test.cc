#include "engine/self_play/match.h"

#include <gmock/gmock.h>

#include <set>

#include "base/error.h"
#include "engine/rules/notation.h"
#include "engine/self_play/tuning.h"

namespace sakkok {
namespace {

MatchResult match_between(Variant game, std::string_view challenger, std::string_view others,
                          int games) {
  MatchResult result;
  for (int number = 0; number < games; ++number) {
    result.add(play_match_game(game, make_mover(Contestant::parse(challenger)),
                               make_mover(Contestant::parse(others)), 1, number));
  }
  return result;
}

TEST(Match, AShortSearchBeatsTheGreedyPlayer) {
  for (const Variant game : kVariants)
    EXPECT_GE(match_between(game, "5,nodes=500", "greedy", 4).wins, 3) << variant_text(game);
}

TEST(Match, TheTunedWeightsBeatTheFirstGuess) {
  EXPECT_GE(match_between(Variant::Pair, "5,nodes=300", "5,nodes=300,untuned", 8).wins, 7);
}

TEST(Match, OpeningsVaryAndLeaveNothingToTake) {
  for (const Variant game : kVariants) {
    std::set<std::string> openings;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      const IndexedPosition opening(random_opening(game, seed));
      openings.insert(opening.position().text());
      for (const Army army : kArmies)
        EXPECT_FALSE(best_capture(Attacks(opening), army, kAllArmies));
    }
    EXPECT_EQ(openings.size(), 20U);
  }
}

TEST(Match, TheSequentialTestWaitsUntilTheGamesTell) {
  const auto verdict = [](int wins, int losses) {
    return MatchResult{.wins = wins, .losses = losses, .points = 1.0 * wins}.is_rather(0.33, 0.25);
  };
  EXPECT_EQ(verdict(33, 67), std::nullopt);
  EXPECT_EQ(verdict(66, 134), true);
  EXPECT_EQ(verdict(50, 150), false);
}

TEST(Match, LevelTwoBeatsLevelOne) {
  for (const Variant game : kVariants) {
    EXPECT_GT(match_between(game, "2", "1", 20).interval().low, even_score(game))
        << variant_text(game);
  }
}

TEST(Match, LevelOneFinishesItsGames) {
  for (const Variant game : kVariants) {
    const MatchResult result = match_between(game, "1", "1", 20);
    EXPECT_LE(result.draws, 1) << variant_text(game);
    EXPECT_LT(result.moves / result.games(), 250) << variant_text(game);
  }
}

TEST(Match, AMovesTimeIsMeasuredOnTheGivenClock) {
  const auto moves_with = [](std::chrono::microseconds tick) {
    std::chrono::microseconds now{0};
    const MatchClock clock = [&] { return now += tick; };
    const auto players = PerArmy<Mover>::all(make_mover(Contestant::parse("5,ms=2"), clock));
    return play_game(Position::parse("dual Kg1,Qf1,Rd1/Ka7/Kf12,Qg12/Kl8 r rwgd - 0"), players, 1)
        .positions;
  };
  EXPECT_EQ(moves_with(Millis{1}), moves_with(Millis{1}));
  EXPECT_NE(moves_with(Millis{1}), moves_with(std::chrono::microseconds{50}));
}

TEST(Match, TheIntervalIsWilsons) {
  const MatchResult result{.wins = 90, .losses = 10, .points = 90};
  EXPECT_NEAR(result.interval().low, 0.8256, 1e-4);
  EXPECT_NEAR(result.interval().high, 0.9448, 1e-4);
}

TEST(Match, AnUnknownPlayerIsRefused) {
  for (const std::string_view text : {"", "0", "6", "clever", "5,", "5,ms=", "5,ms=-1", "5,depth=3",
                                      "greedy,ms=5", "5,engine=", "5,engine=other,untuned"}) {
    EXPECT_THROW(Contestant::parse(text), Error) << text;
  }
}

TEST(Match, TheWordsOfTheFirstReleaseAreStillTaken) {
  for (const std::string method : {"best-reply", "paranoid", "max-n"})
    EXPECT_EQ(Contestant::parse("4,nodes=9," + method).max_nodes, 9);
}

TEST(Tuning, ItFitsTheGamesBetterThanTheFirstGuessAndIsRepeatedByItsSeed) {
  const TuningPlan plan{.game = Variant::Pair, .games = 20, .nodes_per_move = 1, .rate = 0.0005};
  const Tuning tuning = tune(Network::first_guess(), plan);
  EXPECT_LT(tuning.error_after, tuning.error_before);
  EXPECT_EQ(tuning.network->bytes(), tune(Network::first_guess(), plan).network->bytes());
}

}  // namespace
}  // namespace sakkok
