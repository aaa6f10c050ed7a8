#include "engine/search/traps.h"

#include <gmock/gmock.h>

#include "engine/rules/notation.h"
#include "engine/rules/words.h"
#include "engine/search/player.h"
#include "tests/engine/samples/samples.h"

namespace sakkok {
namespace {

TEST(KingTraps, TheSafeMovesAreThoseOfTheVectors) {
  for (const auto& row : test_vectors("king-traps.tsv")) {
    const Position position = Position::parse(row[0]);
    IndexedPosition indexed(position);
    std::vector<std::string> safe;
    for (const Move move : position.legal_moves()) {
      if (!king_trap_after(indexed, find_move(indexed, move).value()))
        safe.push_back(move_text(position.variant(), move));
    }
    EXPECT_THAT(safe, testing::UnorderedElementsAreArray(words_of(row[1]))) << position;
    EXPECT_EQ(indexed.position(), position);
  }
}

TEST(KingTraps, FromLevelThreeOnTheComputerAvoidsThem) {
  const auto rows = test_vectors("king-traps.tsv");
  for (int level = 3; level <= kStrongestLevel; ++level) {
    const auto safe = std::ranges::count_if(rows, [&](const auto& row) {
      const Position position = Position::parse(row[0]);
      const Move move = choose_move(position, {.level = level, .max_nodes = 5'000});
      return std::ranges::count(words_of(row[1]), move_text(position.variant(), move)) > 0;
    });
    EXPECT_GE(100 * safe, 95 * std::ssize(rows)) << level;
  }
}

}  // namespace
}  // namespace sakkok
