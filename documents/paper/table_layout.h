#pragma once

#include "documents/drawing/text.h"
#include "documents/report.h"

namespace sakkok::paper {

// A table's cells, measured once for all sizes of type. A note has joined the cell before it.
class MeasuredTable {
 public:
  struct Cell {
    std::optional<Army> army;
    int place = 0;
    std::string text;
    std::string small_print;
  };
  // The widths are at size 1, with the padding.
  struct Column {
    ReportColumn source;
    double least = 0;  // text may wrap, but nothing else
    double usual = 0;  // all but a few long texts are on one line
    double whole = 0;
  };

  explicit MeasuredTable(const ReportTable& table);

  // The largest type at which the columns have their least, or their usual, widths.
  double size_for_least(double width) const;
  double size_for_usual(double width) const;

  ReadFrom read_from;
  std::vector<Column> columns;
  std::vector<std::vector<Cell>> rows;

 private:
  void measure(std::size_t column);
};

// The table in type of one size, across one width. It refers to the MeasuredTable.
class TableLayout {
 public:
  TableLayout(const MeasuredTable& table, double width, double size);

  double size() const { return size_; }
  double header_height() const { return header_height_; }
  double row_height(std::size_t row) const { return row_heights_[row]; }
  double height() const;

  void draw_header(drawing::Page& page, const drawing::Area& area) const;
  // The area may be higher than the row needs.
  void draw_row(drawing::Page& page, std::size_t row, const drawing::Area& area) const;

 private:
  struct SetCell {
    drawing::TextBlock text;
    drawing::TextBlock small_print;
    double first_height = 0;  // of the mark and the text
    double height() const { return first_height + small_print.height(); }
  };

  void share_width(double width);
  SetCell set_cell(std::size_t row, std::size_t column) const;
  drawing::TextBlock set_title(std::size_t column) const;

  const MeasuredTable* table_;
  double size_;
  std::vector<double> widths_;
  double header_height_ = 0;
  std::vector<double> row_heights_;
};

}  // namespace sakkok::paper
