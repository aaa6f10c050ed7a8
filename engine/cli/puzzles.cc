#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "engine/cli/commands.h"
#include "engine/puzzles/puzzle.h"
#include "engine/rules/random.h"
#include "engine/self_play/match.h"

namespace sakkok::engine_cli {

void print_puzzles(const SelfPlayOptions& options, int count) {
  // Level 2 errs as a club player might.
  const auto players = PerArmy<Mover>::all(make_mover({.level = 2}));
  SeededRandom random(options.seed);
  std::map<std::pair<int, PuzzleGoal>, std::vector<Puzzle>> by_grade_and_goal;
  for (int game = 0; game < options.games; ++game) {
    // A game's moments resemble each other, so it gives one for each goal at most.
    std::set<PuzzleGoal> goals;
    const Position start = random_opening(options.variant, random.next());
    for (const Position& position : play_game(start, players, random.next()).positions) {
      const auto puzzle = puzzle_in(position);
      if (puzzle && goals.insert(puzzle->goal).second)
        by_grade_and_goal[{puzzle->grade, puzzle->goal}].push_back(*puzzle);
    }
  }

  // In turns, so that grades and goals are as even as the games allow.
  std::vector<Puzzle> chosen;
  for (int turn = 0; turn < options.games; ++turn) {
    for (const auto& [kind, puzzles] : by_grade_and_goal) {
      if (turn < std::ssize(puzzles) && std::ssize(chosen) < count) chosen.push_back(puzzles[turn]);
    }
  }
  std::ranges::stable_sort(chosen, {}, &Puzzle::grade);
  for (const Puzzle& puzzle : chosen) fmt::print("{}\n", puzzle.line());
}

}  // namespace sakkok::engine_cli
