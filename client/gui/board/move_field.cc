#include "client/gui/board/move_field.h"

#include <wx/wx.h>

#include "base/translate.h"

namespace sakkok::gui {

MoveField::MoveField(const Box& row, std::string_view name, BoardWidget& board)
    : TextField(row.text_field(name)) {
  window_->SetMinSize({dip(window_, 90), wxDefaultCoord});
  set_hint(tr("Type a move, such as e3e4"));
  on_enter([field = TextField(window_), &board] {
    if (!field.trimmed().empty() && board.type(field.trimmed())) field.set({});
  });
}

bool MoveField::is_being_typed_in() const { return window_->HasFocus() && !value().empty(); }

bool MoveField::on_key(const wxKeyEvent& event) const {
  const int key = event.GetKeyCode();
  if (key == WXK_ESCAPE && is_being_typed_in()) {
    set({});
    return true;
  }
  if (key < 'A' || key > 'Z' || event.HasModifiers() || !is_shown() || window_->HasFocus())
    return false;
  focus();
  set(std::string(1, static_cast<char>(key - 'A' + 'a')));
  dynamic_cast<wxTextCtrl&>(*window_).SetInsertionPointEnd();
  return true;
}

}  // namespace sakkok::gui
