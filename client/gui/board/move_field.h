#pragma once

#include "client/gui/board/board_widget.h"

namespace sakkok::gui {

// Takes typed moves for a board, which must outlive it.
class MoveField : public TextField {
 public:
  MoveField() = default;
  MoveField(const Box& row, std::string_view name, BoardWidget& board);

  bool is_being_typed_in() const;
  // A letter that is typed anywhere else begins a move, and Esc gives it up.
  bool on_key(const wxKeyEvent& event) const;
};

}  // namespace sakkok::gui
