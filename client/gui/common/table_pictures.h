#pragma once

#include "client/gui/common/table.h"

class wxImage;

namespace sakkok::gui {

// Small pictures before the texts of a table's cells, and what the pointer tells over a cell.
struct CellPictures {
  struct Cell {
    int picture = -1;
    std::string tip;
  };
  std::vector<std::vector<Cell>> rows;  // as the table's; empty if no cell has anything
  int count = 0;
  // Is asked once, when the table first has a picture.
  wxImage (*draw)(int picture, int side) = nullptr;
};

void set_cell_pictures(const Table& table, CellPictures pictures);

}  // namespace sakkok::gui
