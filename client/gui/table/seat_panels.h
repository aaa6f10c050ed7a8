#pragma once

#include <array>

#include "client/core/board/table_model.h"
#include "client/gui/board/piece_set.h"
#include "client/gui/common/box.h"

class wxDC;
class wxRect;

namespace sakkok::gui {

// The four players: each by his side of the board, or else two by two in the side column, clockwise
// as they sit and the one at the board's foot below left. The UI map has seats/ARMY, with all its
// words, and seats/ARMY/captures.
class SeatPanels {
 public:
  // Of the board, clockwise from its foot.
  enum class Edge { Foot, Left, Head, Right };

  // The owner places the panels that are children of `board_area`.
  SeatPanels(const Box& board_area, const Box& side);
  SeatPanels(const SeatPanels&) = delete;
  SeatPanels& operator=(const SeatPanels&) = delete;

  enum class Form { ByBoard, Grid, LowGrid };
  void set_form(Form form);
  // For the time when something else in the side column tells the same.
  void hide_grid(bool hidden);
  wxWindow* by_board(Edge edge) const { return by_board_.at(static_cast<std::size_t>(edge)); }
  static constexpr int kCardHeight = 84;

  void show(const PerArmy<client::TableModel::Panel>& panels, Army bottom);

 private:
  using Panel = client::TableModel::Panel;

  wxWindow* make_window(const Box& parent);
  // Empty where he is not in that window.
  wxRect place_in(const wxWindow* window, Army player) const;
  void paint(wxDC& dc, Army player, const wxRect& whole);
  void paint_name(wxDC& dc, Army player, wxRect line);
  // Returns what is left of the line.
  wxRect paint_clock(wxDC& dc, const Panel& panel, wxRect line) const;
  void paint_captures(wxDC& dc, const Panel& panel, wxRect line);

  wxWindow* grid_;
  std::array<wxWindow*, 4> by_board_{};
  Form form_ = Form::Grid;
  bool is_grid_hidden_ = false;
  PerArmy<Panel> panels_;
  Army bottom_ = Army::Red;
  PieceSet kings_;
  PieceSet captures_;
};

}  // namespace sakkok::gui
