#include "client/gui/help/help_board.h"

#include <algorithm>

#include "base/translate.h"
#include "client/gui/board/preferences.h"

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
  typed_ = MoveField(buttons, "lesson.typed", board_);
  reset_ = buttons.button("figure.reset", tr("Put the pieces back"),
                          [this] { show_figure(std::string(figure_name_)); });
  next_figure_ = buttons.button("figure.next", tr("Next example"), [this] { show_next_figure(); });
  solution_ = buttons.button("lesson.solution", tr("Show me"), [this] {
    if (lesson_) lesson_->show_solution();
    refresh();
  });
  next_ = buttons.primary_button("lesson.next", tr("Go on"), [this] { go_on(); });
}

void HelpBoard::show(const client::Topic& topic) {
  lesson_ = client::Lesson::find(topic.name);
  figure_names_ = client::topic_figures(topic);
  box_.show(lesson_ || !topic.figure.empty());
  typed_.set({});
  board_.cancel();
  if (lesson_) refresh();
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

void HelpBoard::play(Move move) {
  if (lesson_) {
    lesson_->play(move);
    if (lesson_->stage() == LessonStage::Solved) play_sound(client::Sound::YourTurn);
  } else {
    client::BoardState& state = figure_.board;
    state.marks.clear();
    state.play(move);
    while (!state.position.is_over() && state.position.must_pass()) state.play(Move::pass());
  }
  refresh(BoardWidget::Arrival::Animated);
}

void HelpBoard::go_on() {
  if (!lesson_ || lesson_->is_finished()) return next_topic_();
  lesson_->next_task();
  board_.cancel();
  // The button is about to be hidden, and keys would be lost with its focus.
  typed_.focus();
  refresh();
}

void HelpBoard::refresh(BoardWidget::Arrival arrival) {
  const bool is_solved = lesson_ && lesson_->stage() == LessonStage::Solved;
  board_.show(lesson_ ? lesson_->board() : figure_.board, arrival);
  progress_.set(lesson_ ? tr("Task {0} of {1}", lesson_->task_number(), lesson_->task_count())
                        : "");
  reset_.show(!lesson_ && !figure_.board.last_moves.empty());
  progress_.show(lesson_.has_value());
  next_figure_.show(figure_names_.size() > 1);
  solution_.show(lesson_ && !is_solved);
  next_.show(is_solved);
  if (is_solved) next_.focus();
  tell({});
}

void HelpBoard::tell(const std::string& refusal) {
  if (!refusal.empty()) return text_.set(refusal, Tone::Warning);
  if (!lesson_) return text_.set(figure_.caption);
  const LessonStage stage = lesson_->stage();
  text_.set(lesson_->text(), stage == LessonStage::Solved  ? Tone::Good
                             : stage == LessonStage::Wrong ? Tone::Warning
                                                           : Tone::Info);
}

}  // namespace sakkok::gui
