#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "client/core/board/table_layout.h"
#include "client/core/board/table_model.h"
#include "client/gui/board/board_widget.h"
#include "client/gui/board/move_field.h"
#include "client/gui/common/screen.h"
#include "client/gui/table/move_list.h"
#include "client/gui/table/seat_panels.h"
#include "client/gui/table/step_buttons.h"
#include "client/gui/table/verdict_card.h"

namespace sakkok::gui {

// One game as its players and spectators see it, online or offline: the board, and beside it the
// four players, what is going on, the moves and a field to type one. It plays the sounds too.
// The UI map has board/CELL, board/promote-LETTER, seats/ARMY, moves/INDEX, and game.*.
class GameView {
 public:
  struct Hooks {
    // The user's move, legal in the game last shown. The view shows it at once, and takes no other
    // until the game has moved on or refuse_move() is called. An Error thrown here refuses it.
    std::function<void(Move)> move;
    // The time by which the clocks are read, asked ten times a second.
    std::function<Instant()> now;
    // The user has stepped to the position after so many moves.
    std::function<void(int moves)> stepped;
    // The window has become so low that the extras must save room, or is so no longer.
    std::function<void(bool is_compact)> reshaped;
  };

  // Fills the box, which should have no padding.
  GameView(const Box& parent, Hooks hooks);
  GameView(const GameView&) = delete;
  GameView& operator=(const GameView&) = delete;

  // Call it at every change. The first seat of the user's turns the board to him.
  void show(const Game& game, const client::Seating& seating);
  void refuse_move(std::string_view why);
  // A message in the place of the status line, until the next move.
  void say(std::string_view text, Tone tone = Tone::Info);
  // Arrows, until the position changes.
  void mark(std::vector<client::Mark> marks);
  void focus() const { board_.canvas().focus(); }
  void step_to(int moves);
  int moves_shown() const { return model_.moves_shown(); }
  const Position& position_shown() const { return model_.position_shown(); }
  void set_mistakes(std::set<int> indexes) { list_.set_mistakes(std::move(indexes)); }
  // On an analysis board the user may move in an earlier position too.
  void allow_branching() { model_.allow_branching(); }

  void turn_to(Army bottom) const { board_.canvas().set_bottom(bottom); }

  // The user is out, and the game goes on. A card says so until he chooses to watch.
  bool is_user_out() const { return model_.is_user_out(); }
  bool tells_user_is_out() const { return is_user_out() && !watches_on_; }
  void watch_on();
  const std::string& status_text() const { return status_shown_.text; }

  // The owner's column below the moves, for his buttons and chat. When it is compact it has about
  // 170 of height to give.
  Box extras() const { return extras_; }
  // For the owner's Screen to pass on.
  Menu menu();
  bool on_key(const wxKeyEvent& event);

 private:
  struct Message {
    std::string text;
    std::optional<Tone> tone;

    bool operator==(const Message&) const = default;
  };

  void make(Move move);
  void take(Step step);
  void step_over_passes(int way);
  void reshape();
  void place_board();
  void refresh();
  void tick();

  Hooks hooks_;
  client::TableModel model_;
  std::vector<client::Mark> marks_;
  std::optional<Message> message_;

  // What is on the screen, to tell what has changed.
  std::optional<Position> position_;
  bool was_over_ = false;
  std::optional<int> pieces_moved_;
  Message status_shown_;

  bool watches_on_ = false;
  client::TableLayout layout_;

  // In the order of their making.
  Box whole_;
  Box board_area_;
  Box board_box_;
  BoardWidget board_;
  Box side_;
  SeatPanels seats_;
  VerdictCard verdict_;
  Box status_box_;
  Label status_;
  MoveList list_;
  MoveField typed_;
  Box extras_;
  Tasks tasks_;
};

}  // namespace sakkok::gui
