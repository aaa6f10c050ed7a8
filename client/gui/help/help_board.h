#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/core/help/figures.h"
#include "client/core/help/lessons.h"
#include "client/core/help/puzzle_set.h"
#include "client/core/help/topics.h"
#include "client/gui/board/board_widget.h"
#include "client/gui/board/move_field.h"

namespace sakkok::gui {

// The board beside a help page, with a figure to play with, or a lesson or puzzles to solve.
class HelpBoard {
 public:
  HelpBoard(const Box& box, Action next_topic);

  // Hides itself for a topic that has neither.
  void show(const client::Topic& topic);
  void show_figure(std::string_view name);
  void show_grade(int grade);
  bool on_key(const wxKeyEvent& event) { return board_.on_key(event) || typed_.on_key(event); }

 private:
  void play(Move move);
  void go_on();
  void show_next_figure();
  void step_puzzles(int step);
  void show_puzzle();
  std::optional<client::Lesson::Stage> stage() const;
  void refresh(BoardWidget::Arrival arrival = BoardWidget::Arrival::AtOnce);
  void tell(const std::string& refusal);

  Box box_;
  Action next_topic_;
  BoardWidget board_;
  Banner text_;
  Label progress_;
  MoveField typed_;
  Button reset_, next_figure_, solution_, previous_, skip_, next_;
  std::vector<std::string> figure_names_;

  std::optional<client::Lesson> lesson_;
  std::optional<client::PuzzleSet> puzzles_;
  std::string puzzles_key_;  // in the settings, which remember the puzzle that was reached
  std::string figure_name_;
  client::Figure figure_;
};

}  // namespace sakkok::gui
