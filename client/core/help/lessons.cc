#include "client/core/help/lessons.h"

#include <algorithm>
#include <array>

#include "base/translate.h"
#include "client/core/help/figures.h"

namespace sakkok::client {
namespace {

constexpr auto kLessonTasks = std::to_array<Lesson::Task>({
    {"lesson-shot", "quad Kg1,Af4/Ka6,Pf7/Qf10,Kf12/Kl7 r rwgd - 0", "f4f3",
     tr_later("Shoot Green's queen."), tr_later("A hit! The shot flew over the pawn.")},
    {"lesson-shot", "quad Kg1,Ad4,Rd10/Ka6/Kf12/Kj10,Pk9,Pi9 r rwgd - 0", "d4c3",
     tr_later("Artillery fires along diagonals too. Shoot Dark's king."),
     tr_later("No wall of pieces shelters a king from artillery.")},
    {"lesson-swap", "quad Kg1,Pf6/Ka6/Pf7,Kf12/Kl7 r rwgd - 0", "f6f7",
     tr_later("Get your pawn past Green's."), tr_later("The two pawns have changed places.")},
    {"lesson-swap", "quad Kg1,Pa9/Ka6,Pa10/Kf12/Kl7 r rwgd - 0", "a9a10",
     tr_later("Promote your pawn by a swap."), tr_later("A swap can promote, like any pawn move.")},
    {"lesson-escape", "quad Qf1,Kg1,Nh1,Bf2,Bg2,Ah2/Ka6/Kf12/Nf3,Kl7 r rwgd - 0",
     "g1g3 g1e3 g1i3 g1i1", tr_later("Dark's knight attacks your king. Jump to a safe cell."),
     tr_later("The king has escaped.")},
    {"lesson-annexation", "quad Kg1,Rd6/Ka6,Rb9,Pc8/Kf12/Qj9,Kl7 r rwgd - 0", "d6a6",
     tr_later("Capture White's king."), tr_later("White's army is yours now.")},
    {"lesson-annexation", "quad Kg1,Ra6/Rb9,Pc8/Kf12/Qj9,Kl7 w rrgd - 0", "b9j9",
     tr_later("It is White's turn, so you move again. Capture Dark's queen."),
     tr_later("With two armies you move twice in each round.")},
    {"lesson-bent", "star Ke1,Pb4/Ke5/Ke9/Ke13 r rwgd - 0", "b4g8",
     tr_later("Move your pawn one cell on, into White's quarter."),
     tr_later("From here it walks towards White's back rank.")},
    {"lesson-bent", "star Ke1,Pg6/Ke5/Ke9/Ke13 r rwgd - 0", "g6g5",
     tr_later("The pawn has walked on. Promote it."), tr_later("The pawn has arrived.")},
    {"lesson-fork", "star Ke1,Bb2/Ke5,Rb6/Ke9/Ke13,Qb14 r rwgd - 0", "b2b14",
     tr_later("Capture Dark's queen with your bishop."),
     tr_later("That was the right-hand branch.")},
    {"lesson-fork", "star Ke1,Bb2/Ke5,Rb6/Ke9/Ke13,Qb14 r rwgd - 0", "b2b6",
     tr_later("Now take the other branch, and capture White's rook."),
     tr_later("One bishop attacks two quarters at once.")},
    {"lesson-partner", "dual Kg1,Rd4/Ka6,Rd12/Kf12/Kl7,Qj4 r rwgd - 0", "d4d12",
     tr_later("White's rook attacks the king of Green, your partner. Dark's queen is tempting, but "
              "save him."),
     tr_later("Your partner's king is worth more than a queen.")},
    {"lesson-partner", "dual Kg1,Af4/Ka6/Rf10,Kg12/Nl4,Kl7 r rwgd - 0", "f4e4",
     tr_later("You may not shoot your partner's rook. Find the shot that is allowed."),
     tr_later("Partners can neither capture nor shoot each other.")},
    {"lesson-two-kings", "pair Ke1,Ra2/Kh6/Ke9/Ke13 r rwgd - 0", "a2h6",
     tr_later("Capture White's king."),
     tr_later("Nothing is annexed, and the game goes on: Dark still has a king.")},
    {"lesson-two-kings", "pair Rh2/Pb6/Ke9/Ka14 r rwgd - 0", "h2a14",
     tr_later("You have lost your king, but you play on. Win the game for your pair."),
     tr_later("Both kings of the other pair have fallen, so you and Green have won.")},
});

}  // namespace

std::optional<Lesson> Lesson::find(std::string_view name) {
  const auto first = std::ranges::find(kLessonTasks, name, &Task::lesson);
  if (first == kLessonTasks.end()) return std::nullopt;
  return Lesson({first, first + std::ranges::count(kLessonTasks, name, &Task::lesson)});
}

Lesson::Lesson(std::span<const Task> tasks) : tasks_(tasks) { set_task(0); }

std::string Lesson::text() const {
  const Task& task = tasks_[task_];
  if (stage_ == Stage::Solved) return tr(task.praise);
  if (stage_ == Stage::Asking) return tr(task.instruction);
  return tr("That move is legal, but it is not the one. {}", tr(task.instruction));
}

void Lesson::play(Move move) {
  const auto solutions = parse_marks(board_.position.variant(), tasks_[task_].solutions);
  if (std::ranges::count(solutions, Mark{move.from, move.to}) == 0) {
    stage_ = Stage::Wrong;
    return show_solution();
  }
  stage_ = Stage::Solved;
  board_.play(move);
  board_.armies = {};
  board_.marks.clear();
}

void Lesson::show_solution() {
  board_.marks = {parse_marks(board_.position.variant(), tasks_[task_].solutions).front()};
}

void Lesson::next_task() { set_task(task_number() % task_count()); }

void Lesson::set_task(int task) {
  task_ = task;
  stage_ = Stage::Asking;
  board_ = {.position = Position::parse(tasks_[task].position)};
  for (const Army army : kArmies) board_.armies[army] = board_.position.owner(army) == Army::Red;
}

}  // namespace sakkok::client
