#pragma once

#include <functional>
#include <set>
#include <vector>

#include "client/core/board/table_model.h"
#include "client/gui/common/box.h"

class wxDC;
class wxRect;

namespace sakkok::gui {

// The moves in four columns, one for each army, with a line under each turn in which a king fell.
// The UI map has moves/INDEX and moves/INDEX/note for those in view, counting from 0.
class MoveList {
 public:
  // `pick` gets the count of moves up to and with the one that was clicked.
  MoveList(const Box& parent, Place place, std::function<void(int)> pick);
  MoveList(const MoveList&) = delete;
  MoveList& operator=(const MoveList&) = delete;

  void show(std::vector<client::TableModel::ListedMove> moves, int moves_shown);
  // These get a question mark.
  void set_mistakes(std::set<int> indexes);

 private:
  int row_height() const;
  int rows_in_view() const;
  int slot_of(int index) const;
  // A row holds a turn's moves, or one note.
  int row_of(int index) const;
  int row_of_note(int index) const;
  int row_count() const;
  bool is_in_view(int row) const;
  wxRect place_of_note(int index) const;
  wxRect column_place(int column, int top) const;
  wxRect place_of(int index) const;
  std::vector<int> moves_in_view() const;
  void scroll_to(int row);
  void reveal_shown_move();
  void paint(wxDC& dc) const;

  wxWindow* window_ = nullptr;
  wxWindow* scroll_bar_ = nullptr;
  std::vector<client::TableModel::ListedMove> moves_;
  std::set<int> mistakes_;
  std::vector<int> noted_;  // the moves that have a note
  int moves_shown_ = 0;
  int first_row_ = 0;
};

}  // namespace sakkok::gui
