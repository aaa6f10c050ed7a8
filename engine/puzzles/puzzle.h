#pragma once

#include <string>
#include <vector>

#include "engine/rules/position.h"

namespace sakkok {

// Each is judged with the armies that it does not concern standing still.
enum class PuzzleGoal {
  SaveKing,  // every other move lets a rival take Red's king, or trap it
  TrapKing,  // after it, no move saves a rival's king from Red
  WinQueen,  // after it, no move saves both a rival's queen and his king
};

// Red is to move, and exactly one move reaches the goal.
struct Puzzle {
  PuzzleGoal goal;
  int grade;  // from 1, where the solution is the most natural move, to 3
  Move solution;
  Position position;

  // The four, separated by tabs. Reading throws an Error.
  std::string line() const;
  static Puzzle parse(std::string_view line);
};

// The puzzle that a position of a game holds for its player, turned so that he is Red.
std::optional<Puzzle> puzzle_in(const Position& position);

// Those that are shipped, the easiest first.
std::vector<Puzzle> puzzles_of(Variant game);

// A rival's answer that shows a wrong move to be wrong, with the position that it is played in.
// None where the move threatens too little to need one.
struct Refutation {
  Position position;
  Move move;
};
std::optional<Refutation> refute(const Puzzle& puzzle, Move wrong);

}  // namespace sakkok
