#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/gui/common/controls.h"

namespace sakkok::gui {

struct Column {
  std::string title;
  int width = 0;  // Columns without one share the room that is left.
  bool numeric = false;
  bool grows = false;  // It shares that room although it has a width.
  bool sorts = true;

  bool operator==(const Column&) const = default;
};

struct Row {
  std::vector<std::string> cells;
  Colour colour = Colour::Text;
  bool highlighted = false;  // Bold on a tint: the user's own line.
};

// A list with columns, quick with any number of rows. The user sorts it by a click on a title, or
// with Ctrl and the arrow keys. That changes only what he sees: a `row` below is always an index
// into the rows that were set.
//
// The UI map has NAME/ROW, with the cells joined by " | ", and NAME/ROW/COLUMN, for the rows in
// view and in the order shown. A title is NAME/title/COLUMN. All count from 0.
class Table : public Control {
 public:
  Table() = default;
  Table(wxWindow* parent, std::string_view name, std::vector<Column> columns);

  void set_columns(std::vector<Column> columns) const;
  std::string column_title(std::size_t column) const;
  // Keeps the scroll position, the selected index and the sorting.
  void set_rows(std::vector<Row> rows) const;
  // Stands in the table's place while it has no rows.
  void set_empty_text(std::string_view text) const;

  std::optional<std::size_t> selected() const;
  void select(std::optional<std::size_t> row) const;

  void on_select(Action action) const;
  // A double click, or Enter.
  void on_open(std::function<void(std::size_t row)> action) const;
  // A single click; the pointer becomes a hand over the table. The menu key and Shift+F10 offer
  // the cells of the chosen row.
  void on_click(std::function<void(std::size_t row, std::size_t column)> action) const;
  // Both of these, where it does not matter which cell was clicked.
  void on_click_or_open(const std::function<void(std::size_t row)>& action) const;
};

}  // namespace sakkok::gui
