#pragma once

#include "client/core/help/lessons.h"
#include "engine/puzzles/puzzle.h"

namespace sakkok::client {

// One game's puzzles, solved one after another. Unlike a lesson, it keeps its solution to itself.
class PuzzleSet {
 public:
  // For the help's topics "puzzles-quad" and so on.
  static std::optional<PuzzleSet> find(std::string_view topic);

  const BoardState& board() const { return board_; }
  Lesson::Stage stage() const { return stage_; }
  std::string text() const;
  // "23/60, medium"
  std::string progress() const;
  int index() const { return index_; }

  // Past either end it goes round.
  void go_to(int index);
  void go_to_grade(int grade);
  // Takes a legal move. A wrong one is not played, and the text says what it would allow.
  void play(Move move);
  void show_solution();

 private:
  explicit PuzzleSet(Variant game);
  const Puzzle& puzzle() const { return puzzles_[index_]; }

  std::vector<Puzzle> puzzles_;
  int index_ = 0;
  Lesson::Stage stage_ = Lesson::Stage::Asking;
  std::string objection_;
  BoardState board_;
};

}  // namespace sakkok::client
