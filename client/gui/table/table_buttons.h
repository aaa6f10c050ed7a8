#pragma once

#include <string>
#include <vector>

#include "client/gui/common/box.h"

namespace sakkok::gui {

struct TableButton {
  std::string name;
  std::string text;
  Action action;
  bool is_primary = false;
  bool is_enabled = true;
};

// What a player can do at the table, in as few lines as fit the side column. The UI map has
// PREFIX.NAME.
class TableButtons {
 public:
  TableButtons(const Box& parent, std::string prefix)
      : row_(parent.row({.gap = 4})), prefix_(std::move(prefix)) {}
  void show(const std::vector<TableButton>& buttons);

 private:
  Box row_;
  std::string prefix_;
  std::vector<std::string> texts_shown_;
  std::vector<Button> shown_;
};

}  // namespace sakkok::gui
