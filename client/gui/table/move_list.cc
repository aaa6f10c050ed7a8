#include "client/gui/table/move_list.h"

#include <wx/wx.h>

#include "base/translate.h"
#include "client/gui/board/sketch.h"
#include "client/gui/common/screen_reader.h"
#include "client/gui/common/ui_map.h"
#include "engine/rules/names.h"

namespace sakkok::gui {
namespace {

constexpr int kMoveColumns = kArmies.size();
constexpr int kNumberWidth = 30;

class ListScrollBar final : public wxScrollBar {
 public:
  explicit ListScrollBar(wxWindow* parent)
      : wxScrollBar(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxSB_VERTICAL) {}
  bool AcceptsFocus() const override { return false; }
};

}  // namespace

MoveList::MoveList(const Box& parent, Place place, std::function<void(int)> pick) {
  place.gap = 0;
  place.padding = 1;
  const Box frame = parent.row(place);
  frame.set_background(Colour::Border);
  frame.add(window_ = make_canvas(frame.window(), [this](wxDC& dc) { paint(dc); }), kGrow);
  frame.add(scroll_bar_ = new ListScrollBar(frame.window()), {.height = 1});

  window_->Bind(wxEVT_LEFT_DOWN, [this, pick = std::move(pick)](wxMouseEvent& event) {
    for (const int index : moves_in_view()) {
      if (place_of(index).Contains(event.GetPosition())) return guarded([&] { pick(index + 1); });
    }
  });
  window_->Bind(wxEVT_MOUSEWHEEL, [this](wxMouseEvent& event) {
    scroll_to(first_row_ + (event.GetWheelRotation() > 0 ? -1 : 1));
  });
  window_->Bind(wxEVT_SIZE, [this](wxSizeEvent&) { reveal_shown_move(); });
  for (const auto& type : {wxEVT_SCROLL_THUMBTRACK, wxEVT_SCROLL_CHANGED}) {
    scroll_bar_->Bind(type, [this](wxScrollEvent& event) { scroll_to(event.GetPosition()); });
  }
  set_name(window_, "moves", [this] {
    std::vector<Part> parts;
    for (const int index : moves_in_view()) {
      const wxRect at = place_of(index);
      parts.push_back(
          {std::to_string(index), at.x, at.y, at.width, at.height, moves_[index].caption});
    }
    for (const int index : noted_) {
      if (is_in_view(row_of_note(index)))
        parts.push_back({.name = fmt::format("{}/note", index), .text = moves_[index].note});
    }
    return parts;
  });
}

void MoveList::show(std::vector<client::TableModel::ListedMove> moves, int moves_shown) {
  moves_ = std::move(moves);
  noted_.clear();
  std::string last_turn = tr("Moves") + ":";
  for (int index = 0; index < std::ssize(moves_); ++index) {
    const auto& move = moves_[index];
    if (!move.note.empty()) noted_.push_back(index);
    if (index < moves_shown && index >= moves_shown - kMoveColumns)
      last_turn += fmt::format(" {}: {}. {}", army_name(move.army), move.caption, move.note);
  }
  describe(window_, Role::List, last_turn);
  if (std::exchange(moves_shown_, moves_shown) != moves_shown) reveal_shown_move();
  scroll_to(first_row_);
}

void MoveList::set_mistakes(std::set<int> indexes) {
  mistakes_ = std::move(indexes);
  window_->Refresh();
}

int MoveList::row_height() const { return window_->GetCharHeight() + dip(window_, 6); }

int MoveList::rows_in_view() const {
  return std::max(1, window_->GetClientSize().y / row_height() - 1);
}

// A game from an edited position may begin in any column.
int MoveList::slot_of(int index) const {
  return index + (moves_.empty() ? 0 : index_of(moves_.front().army));
}

int MoveList::row_of(int index) const {
  const int turn = slot_of(index) / kMoveColumns;
  return turn + static_cast<int>(std::ranges::count_if(
                    noted_, [&](int noted) { return slot_of(noted) / kMoveColumns < turn; }));
}

int MoveList::row_of_note(int index) const {
  const auto notes_before = std::ranges::lower_bound(noted_, index) - noted_.begin();
  return slot_of(index) / kMoveColumns + 1 + static_cast<int>(notes_before);
}

int MoveList::row_count() const {
  return static_cast<int>(noted_.size()) +
         (slot_of(static_cast<int>(moves_.size())) + kMoveColumns - 1) / kMoveColumns;
}

bool MoveList::is_in_view(int row) const {
  return row >= first_row_ && row <= first_row_ + rows_in_view();
}

wxRect MoveList::place_of_note(int index) const {
  return {0, (row_of_note(index) - first_row_ + 1) * row_height(), window_->GetClientSize().x,
          row_height()};
}

wxRect MoveList::column_place(int column, int top) const {
  const int left = dip(window_, kNumberWidth);
  const int width = (window_->GetClientSize().x - left) / kMoveColumns;
  return {left + column * width, top, width, row_height()};
}

wxRect MoveList::place_of(int index) const {
  return column_place(slot_of(index) % kMoveColumns,
                      (row_of(index) - first_row_ + 1) * row_height());
}

std::vector<int> MoveList::moves_in_view() const {
  std::vector<int> indexes;
  for (int index = 0; index < std::ssize(moves_); ++index) {
    if (is_in_view(row_of(index))) indexes.push_back(index);
  }
  return indexes;
}

void MoveList::scroll_to(int row) {
  first_row_ = std::clamp(row, 0, std::max(0, row_count() - rows_in_view()));
  Control(scroll_bar_).show(row_count() > rows_in_view());
  dynamic_cast<wxScrollBar&>(*scroll_bar_)
      .SetScrollbar(first_row_, rows_in_view(), std::max(row_count(), rows_in_view()),
                    rows_in_view());
  window_->Refresh();
}

void MoveList::reveal_shown_move() {
  const int row = row_of(std::max(0, moves_shown_ - 1));
  // After the last move, the notes under it too.
  const int last = moves_shown_ == std::ssize(moves_) ? row_count() - 1 : row;
  scroll_to(std::min(std::max(first_row_, last - rows_in_view() + 1), row));
}

void MoveList::paint(wxDC& dc) const {
  const int width = window_->GetClientSize().x;
  const int margin = dip(window_, 4);
  const int dot = dip(window_, 5);
  dc.SetBackground(colour(Colour::Card));
  dc.Clear();
  {
    Sketch sketch(dc);
    sketch.box({0, 0, width, row_height()}, 0, to_rgba(Colour::Stripe));
    sketch.box({0, row_height() - 1, width, 1}, 0, to_rgba(Colour::Border));
    for (const Army army : kArmies) {
      const double left = column_place(index_of(army), 0).x + margin;
      sketch.army_disc({left + dot, row_height() / 2.0}, dot, army);
    }
    for (const int index : moves_in_view()) {
      if (index + 1 == moves_shown_) sketch.box(place_of(index), margin, to_rgba(Colour::Accent));
    }
    for (const int index : noted_) {
      if (is_in_view(row_of_note(index)))
        sketch.box(place_of_note(index), 0, to_rgba(Colour::WarningTint));
    }
  }
  for (const int index : noted_) {
    if (!is_in_view(row_of_note(index))) continue;
    draw_text(dc, moves_[index].note, place_of_note(index).Deflate(margin, 0), Font::Small,
              Colour::Text);
  }
  for (const Army army : kArmies) {
    draw_text(dc, army_name(army), column_place(index_of(army), 0).Deflate(2 * (margin + dot), 0),
              Font::Small, Colour::Muted);
  }
  for (const int index : moves_in_view()) {
    const wxRect place = place_of(index);
    if (index == 0 || slot_of(index) % kMoveColumns == 0) {
      draw_text(dc, std::to_string(slot_of(index) / kMoveColumns + 1),
                {0, place.y, dip(window_, kNumberWidth), place.height}, Font::Small, Colour::Muted,
                wxALIGN_CENTER_HORIZONTAL);
    }
    const bool is_mistake = mistakes_.contains(index);
    const Colour ink = index + 1 == moves_shown_      ? Colour::OnAccent
                       : is_mistake                   ? Colour::Danger
                       : moves_[index].move.is_pass() ? Colour::Muted
                                                      : Colour::Text;
    const std::string text = moves_[index].caption + (is_mistake ? "?" : "");
    constexpr std::size_t kLongestLargeCaption = 9;
    draw_text(dc, text, {place.x + margin, place.y, place.width - margin, place.height},
              text.size() > kLongestLargeCaption ? Font::Small : Font::Body, ink);
  }
}

}  // namespace sakkok::gui
