#pragma once

#include "documents/drawing/page.h"
#include "engine/rules/types.h"

namespace sakkok::paper {

// In black and white the four are still four: dark or light, and round or square.
struct ArmyLook {
  drawing::Ink fill;
  drawing::Ink digit;
  bool is_round;
};
inline constexpr PerArmy<ArmyLook> kArmyLooks{{{
    {0xd2351c, drawing::kWhiteInk, true},
    {0xffffff, drawing::kBlackInk, true},
    {0x6fd6b0, drawing::kBlackInk, false},
    {0x24252e, drawing::kWhiteInk, false},
}}};

// With the place on it, unless that is 0.
void draw_mark(drawing::Page& page, Army army, int place, drawing::Point centre, double side);
// A row with each army's mark and name.
void draw_key_to_marks(drawing::Page& page, drawing::Area area);

}  // namespace sakkok::paper
