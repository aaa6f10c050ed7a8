#include "engine/game/transcript.h"

#include <gtest/gtest.h>

#include <random>

namespace sakkok {
namespace {

// Random moves, among which now and then a player resigns.
Game random_game(Variant variant, std::mt19937& random) {
  Game game({.start = Position::start(variant)});
  game.append(Event::start({}), {});
  for (int step = 0; step < 120 && !game.is_over(); ++step) {
    const std::vector<Move> moves = game.position().legal_moves();
    const Army leaver = kArmies[random() % kArmies.size()];
    if (random() % 40 == 0 && game.is_playing(leaver)) {
      game.append(Event::by(leaver, EventKind::Resign), {});
    } else {
      game.append(Event::of(moves[random() % moves.size()]), {});
    }
  }
  return game;
}

}  // namespace

TEST(Transcript, PlaysTheSameMovesAtAnotherTable) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    std::mt19937 random(seed);
    const Game played = random_game(kVariants[seed % kVariants.size()], random);
    Game copy(played.setup());
    for (const Event& event : transcript(played)) copy.append(event, {});
    ASSERT_EQ(copy.move_count(), played.move_count()) << seed;
    for (int at = 0; at < played.move_count(); ++at)
      ASSERT_EQ(copy.moves()[at].move, played.moves()[at].move) << seed;
  }
}

}  // namespace sakkok
