#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "base/translate.h"
#include "client/core/help/figures.h"
#include "client/core/help/lessons.h"
#include "client/core/help/puzzle_set.h"
#include "client/core/help/topics.h"

namespace sakkok::client {
namespace {

std::vector<std::string> links_of(const Topic& topic, Language language) {
  const LanguageScope scope(language);
  std::string_view html = topic_html(topic);
  constexpr std::string_view kLink = "href=\"";
  std::vector<std::string> links;
  while (html.find(kLink) != std::string_view::npos) {
    html.remove_prefix(html.find(kLink) + kLink.size());
    links.emplace_back(html.substr(0, html.find('"')));
  }
  return links;
}

TEST(Help, EveryTopicHasItsOwnHungarianPageWithTheSameLinks) {
  std::set<std::string> titles;
  for (const Topic& topic : help_topics()) {
    EXPECT_THAT(links_of(topic, Language::Hungarian),
                ::testing::UnorderedElementsAreArray(links_of(topic, Language::English)))
        << topic.name;
    for (const Language language : {Language::English, Language::Hungarian}) {
      const LanguageScope scope(language);
      EXPECT_TRUE(topic_html(topic).starts_with("<h2>")) << topic.name;
      EXPECT_TRUE(titles.insert(topic_title(topic)).second) << topic_title(topic);
    }
  }
}

TEST(Help, EveryLinkLeadsToATopicOrToAFigureThatCanBeShown) {
  for (const Topic& topic : help_topics()) {
    std::vector<std::string> links = links_of(topic, Language::English);
    if (!topic.figure.empty()) links.push_back("figure:" + std::string(topic.figure));
    for (const std::string& link : links) {
      const std::string name = link.substr(link.find(':') + 1);
      if (link.starts_with("topic:")) {
        EXPECT_EQ(find_topic(name).name, name);
        continue;
      }
      if (link.starts_with("grade:")) {
        EXPECT_TRUE(PuzzleSet::find(topic.name)) << topic.name;
        continue;
      }
      EXPECT_FALSE(topic.figure.empty()) << topic.name << " has no board for " << link;
      const Figure figure = help_figure(name);
      EXPECT_TRUE(!figure.held || figure.board.position.at(*figure.held)) << link;
    }
  }
}

std::ptrdiff_t moves_of_held_piece(std::string_view name) {
  const Figure figure = help_figure(name);
  return std::ranges::count(figure.board.position.legal_moves(), figure.held, &Move::from);
}

TEST(Help, TheFiguresBearOutTheCountsInTheirCaptions) {
  EXPECT_EQ(moves_of_held_piece("escape"), 5);
  EXPECT_EQ(moves_of_held_piece("knight"), 10);
  EXPECT_EQ(moves_of_held_piece("swap"), 2);
}

TEST(Puzzles, AWrongMoveIsAnsweredWithoutGivingTheSolutionAway) {
  PuzzleSet set = PuzzleSet::find("puzzles-star").value();
  const std::vector<Puzzle> all = puzzles_of(Variant::Star);
  const auto puzzle = std::ranges::find(all, PuzzleGoal::SaveKing, &Puzzle::goal);
  set.go_to(static_cast<int>(puzzle - all.begin()));
  const std::vector<Move> moves = puzzle->position.legal_moves();
  set.play(moves[0] == puzzle->solution ? moves[1] : moves[0]);
  EXPECT_EQ(set.stage(), Lesson::Stage::Wrong);
  EXPECT_THAT(set.text(), testing::MatchesRegex("After .* plays .*saves the king."));
  EXPECT_THAT(set.board().marks, testing::IsEmpty());
  EXPECT_EQ(set.board().position, puzzle->position);
  set.play(puzzle->solution);
  EXPECT_EQ(set.stage(), Lesson::Stage::Solved);
}

TEST(Puzzles, TheyGoRoundAndEachGradeCanBeReached) {
  PuzzleSet set = PuzzleSet::find("puzzles-dual").value();
  set.go_to(-1);
  EXPECT_THAT(set.progress(), testing::EndsWith("hard"));
  set.go_to(set.index() + 1);
  EXPECT_THAT(set.progress(), testing::MatchesRegex("1/.*easy"));
  set.go_to_grade(2);
  EXPECT_THAT(set.progress(), testing::EndsWith("medium"));
  EXPECT_FALSE(PuzzleSet::find("puzzles-chess"));
}

// What the solution of each task does, by following "Show me".
std::vector<MoveEffects> solve(std::string_view name) {
  std::vector<MoveEffects> effects;
  auto lesson = Lesson::find(name);
  for (int task = 0; lesson && task < lesson->task_count(); ++task) {
    EXPECT_TRUE(lesson->board().is_users_turn());
    lesson->show_solution();
    const Mark arrow = lesson->board().marks.at(0);
    Move move{arrow.from, arrow.to};
    if (!lesson->board().position.is_legal(move)) move.promotion = PieceKind::Knight;
    lesson->play(move);
    EXPECT_EQ(lesson->is_finished(), task + 1 == lesson->task_count());
    effects.push_back(lesson->board().last_moves.at(0).effects);
    lesson->next_task();
  }
  return effects;
}

TEST(Lessons, EachIsSolvedByTheMoveThatItTeaches) {
  using ::testing::ElementsAre;
  const auto is = [](MoveKind kind) { return ::testing::Field(&MoveEffects::kind, kind); };
  EXPECT_THAT(solve("lesson-shot"), ElementsAre(is(MoveKind::Shot), is(MoveKind::Shot)));
  EXPECT_THAT(solve("lesson-swap"), ElementsAre(is(MoveKind::Swap), is(MoveKind::Swap)));
  EXPECT_THAT(solve("lesson-escape"), ElementsAre(is(MoveKind::Jump)));
  EXPECT_THAT(solve("lesson-fork"), ElementsAre(is(MoveKind::Capture), is(MoveKind::Capture)));
  EXPECT_THAT(solve("lesson-annexation").at(0).annexed, ElementsAre(Army::White));
  EXPECT_EQ(solve("lesson-bent").at(1).promotion, PieceKind::Knight);
  EXPECT_THAT(solve("lesson-partner"), ElementsAre(is(MoveKind::Capture), is(MoveKind::Shot)));
  for (const MoveEffects& effects : solve("lesson-two-kings"))
    EXPECT_EQ(effects.taken.value_or(MoveEffects::Taken{}).piece.kind, PieceKind::King);
  EXPECT_EQ(solve("lesson-two-kings").size(), 2);
}

TEST(Lessons, TheEscapeLessonTakesExactlyTheJumpsThatSaveTheKing) {
  const auto lesson = Lesson::find("lesson-escape");
  if (!lesson) FAIL();
  const Position& position = lesson->board().position;
  for (const Move move : position.legal_moves()) {
    Lesson attempt = *lesson;
    attempt.play(move);
    const bool escapes = effects_of(position, move).kind == MoveKind::Jump &&
                         threats_to_king(position.after(move), Army::Red).empty();
    EXPECT_EQ(attempt.stage(), escapes ? Lesson::Stage::Solved : Lesson::Stage::Wrong);
    EXPECT_EQ(attempt.board().position == position, !escapes);
  }
}

}  // namespace
}  // namespace sakkok::client
