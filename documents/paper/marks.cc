#include "documents/paper/marks.h"

#include "documents/drawing/text.h"
#include "engine/rules/names.h"

namespace sakkok::paper {

using namespace drawing;

void draw_mark(Page& page, Army army, int place, Point centre, double side) {
  const ArmyLook& look = kArmyLooks[army];
  const Area area{centre.x - side / 2, centre.y - side / 2, side, side};
  page.add(
      Shape{look.is_round ? Outline::oval(area) : Outline::box(area.inset(side / 20, side / 20)),
            look.fill, kBlackInk, side / 24});
  if (place != 0)
    write(page, std::to_string(place), area, {side * 0.74, Face::Bold, look.digit, Align::Centre});
}

void draw_key_to_marks(Page& page, Area area) {
  const Style style{.size = area.height * 0.7, .ink = kGreyInk};
  for (const Army army : kArmies) {
    draw_mark(page, army, 0, area.take_left(area.height).centre(), style.size);
    write(page, army_name(army), area.take_left(text_width(army_name(army), style) + style.size),
          style);
  }
}

}  // namespace sakkok::paper
