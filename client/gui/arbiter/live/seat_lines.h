#pragma once

#include <string>

#include "client/gui/common/box.h"
#include "engine/rules/types.h"

namespace sakkok::gui {

struct SeatLine {
  std::string name;
  std::string figure;  // his clock, or his place
  bool to_move = false;
  bool is_out = false;
  bool is_away = false;
  bool is_short_of_time = false;

  bool operator==(const SeatLine&) const = default;
};

// A table's four players under its small board. It is drawn, because fifty tables of labels would
// lay the window out anew at each tick. The UI map has NAME/0 to NAME/3.
class SeatLines : public Control {
 public:
  SeatLines() = default;
  SeatLines(const Box& parent, std::string_view name);

  void set(const PerArmy<SeatLine>& lines) const;
};

}  // namespace sakkok::gui
