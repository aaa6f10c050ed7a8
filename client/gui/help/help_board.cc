#include "client/gui/help/help_board.h"

#include <algorithm>

#include "base/translate.h"
#include "client/gui/board/preferences.h"
#include "client/gui/common/settings.h"

namespace sakkok::gui {

using LessonStage = client::Lesson::Stage;

HelpBoard::HelpBoard(const Box& box, Action next_topic)
    : box_(box),
      next_topic_(std::move(next_topic)),
      board_(box, "board", kGrow,
             {[this](Move move) { play(move); }, [this](const std::string& text) { tell(text); }}) {
  // Of a fixed height, so that the board stays still when the text changes.
  const Box foot = box.column({.height = 118});
  text_ = foot.banner("lesson.text");
  foot.stretch();
  const Box buttons = foot.row();
  progress_ = buttons.label({}, Font::Small, Colour::Muted);
  progress_.name("lesson.progress");
  typed_ = MoveField(buttons, "lesson.typed", board_);
  reset_ = buttons.button("figure.reset", tr("Put the pieces back"),
                          [this] { show_figure(std::string(figure_name_)); });
  next_figure_ = buttons.button("figure.next", tr("Next example"), [this] { show_next_figure(); });
  solution_ = buttons.button("lesson.solution", tr("Show me"), [this] {
    if (lesson_) lesson_->show_solution();
    if (puzzles_) puzzles_->show_solution();
    refresh();
  });
  previous_ = buttons.step_button("puzzle.previous", "◀", [this] { step_puzzles(-1); });
  skip_ = buttons.step_button("puzzle.skip", "▶", [this] { step_puzzles(1); });
  next_ = buttons.primary_button("lesson.next", tr("Go on"), [this] { go_on(); });
}

void HelpBoard::show(const client::Topic& topic) {
  lesson_ = client::Lesson::find(topic.name);
  figure_names_ = client::topic_figures(topic);
  puzzles_ = client::PuzzleSet::find(topic.name);
  box_.show(lesson_ || puzzles_ || !topic.figure.empty());
  typed_.set({});
  board_.cancel();
  if (puzzles_) puzzles_->go_to(settings::number(puzzles_key_ = topic.name, 0));
  if (lesson_ || puzzles_) refresh();
  if (!topic.figure.empty()) show_figure(topic.figure);
}

void HelpBoard::show_figure(std::string_view name) {
  lesson_.reset();
  figure_name_ = name;
  figure_ = client::help_figure(name);
  board_.cancel();
  refresh();
  if (figure_.held) board_.select(*figure_.held);
}

void HelpBoard::show_next_figure() {
  const auto shown = std::ranges::find(figure_names_, figure_name_) - figure_names_.begin();
  show_figure(figure_names_.at((shown + 1) % figure_names_.size()));
}

void HelpBoard::show_grade(int grade) {
  if (puzzles_) puzzles_->go_to_grade(grade);
  show_puzzle();
}

void HelpBoard::step_puzzles(int step) {
  if (puzzles_) puzzles_->go_to(puzzles_->index() + step);
  show_puzzle();
}

void HelpBoard::show_puzzle() {
  if (puzzles_) settings::set_number(puzzles_key_, puzzles_->index());
  board_.cancel();
  refresh();
}

std::optional<LessonStage> HelpBoard::stage() const {
  if (puzzles_) return puzzles_->stage();
  return lesson_ ? std::optional(lesson_->stage()) : std::nullopt;
}

void HelpBoard::play(Move move) {
  if (lesson_) {
    lesson_->play(move);
  } else if (puzzles_) {
    puzzles_->play(move);
  } else {
    client::BoardState& state = figure_.board;
    state.marks.clear();
    state.play(move);
    while (!state.position.is_over() && state.position.must_pass()) state.play(Move::pass());
  }
  if (stage() == LessonStage::Solved) play_sound(client::Sound::YourTurn);
  refresh(BoardWidget::Arrival::Animated);
}

void HelpBoard::go_on() {
  if (lesson_ && lesson_->is_finished()) return next_topic_();
  // The button is about to be hidden, and keys would be lost with its focus.
  typed_.focus();
  if (!lesson_) return step_puzzles(1);
  lesson_->next_task();
  board_.cancel();
  refresh();
}

void HelpBoard::refresh(BoardWidget::Arrival arrival) {
  const bool is_task = stage().has_value();
  const bool is_solved = stage() == LessonStage::Solved;
  board_.show(lesson_ ? lesson_->board() : puzzles_ ? puzzles_->board() : figure_.board, arrival);
  progress_.set(lesson_    ? tr("Task {0} of {1}", lesson_->task_number(), lesson_->task_count())
                : puzzles_ ? puzzles_->progress()
                           : "");
  reset_.show(!is_task && !figure_.board.last_moves.empty());
  progress_.show(is_task);
  next_figure_.show(figure_names_.size() > 1);
  solution_.show(is_task && !is_solved);
  for (const Button& step : {previous_, skip_}) step.show(puzzles_ && !is_solved);
  next_.show(is_solved);
  if (is_solved) next_.focus();
  tell({});
}

void HelpBoard::tell(const std::string& refusal) {
  if (!refusal.empty()) return text_.set(refusal, Tone::Warning);
  const Tone tone = stage() == LessonStage::Solved  ? Tone::Good
                    : stage() == LessonStage::Wrong ? Tone::Warning
                                                    : Tone::Info;
  text_.set(lesson_ ? lesson_->text() : puzzles_ ? puzzles_->text() : figure_.caption, tone);
}

}  // namespace sakkok::gui
