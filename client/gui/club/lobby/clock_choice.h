#pragma once

#include "client/gui/common/box.h"
#include "engine/game/time_control.h"

namespace sakkok::gui {

// The usual clocks in a list, whose last entry brings up the fields for any other. The UI map has
// friendly.clock, friendly.kind, friendly.base and friendly.bonus.
class ClockChoice {
 public:
  ClockChoice(const Box& form, int label_width, const TimeControl& first);
  ClockChoice(const ClockChoice&) = delete;
  ClockChoice& operator=(const ClockChoice&) = delete;

  TimeControl value() const;

 private:
  void show_fields() const;

  Choice usual_;
  Box fields_;
  Choice kind_;
  NumberField base_, bonus_;
  Label base_unit_, bonus_unit_;
};

}  // namespace sakkok::gui
