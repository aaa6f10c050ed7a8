#include "client/core/help/puzzle_set.h"

#include <algorithm>

#include "base/translate.h"
#include "engine/rules/names.h"
#include "engine/rules/notation.h"

namespace sakkok::client {
namespace {

struct GoalWords {
  std::string task;
  std::string praise;
};

GoalWords words_for(PuzzleGoal goal) {
  switch (goal) {
    case PuzzleGoal::SaveKing:
      return {tr("Find Red's only move that saves the king."), tr("Yes, the king is safe.")};
    case PuzzleGoal::TrapKing:
      return {tr("Find Red's move after which a king cannot be saved."),
              tr("Yes, that king has no way out.")};
    case PuzzleGoal::WinQueen: break;
  }
  return {tr("Find Red's move that wins a queen."), tr("Yes, the queen cannot be saved.")};
}

}  // namespace

std::optional<PuzzleSet> PuzzleSet::find(std::string_view topic) {
  constexpr std::string_view kPrefix = "puzzles-";
  if (!topic.starts_with(kPrefix)) return std::nullopt;
  const auto game = parse_variant(topic.substr(kPrefix.size()));
  return game ? std::optional(PuzzleSet(*game)) : std::nullopt;
}

PuzzleSet::PuzzleSet(Variant game) : puzzles_(puzzles_of(game)) { go_to(0); }

std::string PuzzleSet::text() const {
  const GoalWords words = words_for(puzzle().goal);
  if (stage_ == Lesson::Stage::Solved) return words.praise;
  return stage_ == Lesson::Stage::Wrong ? objection_ + " " + words.task : words.task;
}

std::string PuzzleSet::progress() const {
  const int grade = puzzle().grade;
  return fmt::format("{}/{}, {}", index_ + 1, puzzles_.size(),
                     grade == 1   ? tr("easy")
                     : grade == 2 ? tr("medium")
                                  : tr("hard"));
}

void PuzzleSet::go_to(int index) {
  const auto count = static_cast<int>(puzzles_.size());
  index_ = (index % count + count) % count;
  stage_ = Lesson::Stage::Asking;
  // The warning of a king in danger would give the solution away.
  board_ = {.position = puzzle().position, .allows_king_warning = false};
  board_.armies[Army::Red] = true;
}

void PuzzleSet::go_to_grade(int grade) {
  go_to(static_cast<int>(std::ranges::find(puzzles_, grade, &Puzzle::grade) - puzzles_.begin()));
}

void PuzzleSet::play(Move move) {
  board_.marks.clear();
  if (move == puzzle().solution) {
    stage_ = Lesson::Stage::Solved;
    board_.play(move);
    board_.armies = {};
    return;
  }
  stage_ = Lesson::Stage::Wrong;
  const std::string played = move_caption(puzzle().position, move);
  const std::optional<Refutation> answer = refute(puzzle(), move);
  objection_ = answer
                   ? tr("After {0}, {1} plays {2}.", played, army_name(answer->position.to_move()),
                        move_caption(answer->position, answer->move))
                   : tr("{} is not the one.", played);
}

void PuzzleSet::show_solution() { board_.marks = {{puzzle().solution.from, puzzle().solution.to}}; }

}  // namespace sakkok::client
