// Puzzles as text.

#include "engine/puzzles/puzzle.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/embedded_file.h"
#include "base/error.h"
#include "engine/rules/notation.h"
#include "engine/rules/words.h"

namespace sakkok {

std::span<const EmbeddedFile> puzzle_files();

namespace {

constexpr std::string_view goal_word(PuzzleGoal goal) {
  switch (goal) {
    case PuzzleGoal::SaveKing: return "save-king";
    case PuzzleGoal::TrapKing: return "trap-king";
    case PuzzleGoal::WinQueen: break;
  }
  return "win-queen";
}

}  // namespace

std::string Puzzle::line() const {
  return fmt::format("{}\t{}\t{}\t{}", goal_word(goal), grade,
                     move_text(position.variant(), solution), position.text());
}

Puzzle Puzzle::parse(std::string_view line) {
  constexpr std::array kGoals{PuzzleGoal::SaveKing, PuzzleGoal::TrapKing, PuzzleGoal::WinQueen};
  const std::vector<std::string_view> fields = split_at(line, "\t");
  const auto* const goal = std::ranges::find(kGoals, fields[0], goal_word);
  if (fields.size() != 4 || goal == kGoals.end())
    throw Error(Cause::Internal, fmt::format("\"{}\" is no puzzle.", excerpt(line)));
  const Position position = Position::parse(fields[3]);
  return {*goal, std::stoi(std::string(fields[1])), parse_move(position.variant(), fields[2]),
          position};
}

std::vector<Puzzle> puzzles_of(Variant game) {
  const std::string name = std::string(variant_text(game)) + ".tsv";
  std::vector<Puzzle> puzzles;
  for (const std::string_view line :
       split_at(std::ranges::find(puzzle_files(), name, &EmbeddedFile::name)->content, "\r\n")) {
    if (!line.empty()) puzzles.push_back(Puzzle::parse(line));
  }
  return puzzles;
}

}  // namespace sakkok
