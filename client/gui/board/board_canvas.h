#pragma once

#include <functional>
#include <string_view>

#include "client/gui/board/painter.h"
#include "client/gui/common/box.h"

namespace sakkok::gui {

// A window that draws its owner's scene, and tells him what the mouse does. The UI map has
// NAME/CELL with a text such as "red K", NAME/promote-LETTER, NAME/danger, NAME/arrows,
// NAME/notice, and the cells that have those signs as NAME/unsafe and NAME/crosshairs.
class BoardCanvas : public Control {
 public:
  struct Mouse {
    enum class Act { LeftDown, LeftUp, RightDown, RightUp, Moved, Left };
    Act act;
    client::Pixel pixel;
    BoardPoint point;
    std::optional<Cell> cell;
    bool shift = false;
    bool control = false;
  };

  struct Hooks {
    std::function<client::Scene()> scene;
    std::function<void(const Mouse&)> mouse;
  };

  BoardCanvas() = default;
  BoardCanvas(const Box& parent, std::string_view name, Place place, Hooks hooks);

  void redraw() const;
  void show_hand(bool hand) const;
  Army bottom() const;
  void set_bottom(Army army) const;
  client::BoardGeometry geometry() const;
  // One step for each notch of the wheel: 1 towards the user, or -1.
  void on_wheel(std::function<void(int)> action) const;
};

}  // namespace sakkok::gui
