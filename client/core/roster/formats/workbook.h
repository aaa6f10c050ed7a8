#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "client/core/roster/sheet.h"

// What the readers of XLSX, XLS and ODS share.
namespace sakkok::client {

[[noreturn]] void refuse_locked_workbook();
[[noreturn]] void refuse_other_document();

// A spreadsheet shows fifteen digits, and stores 1850.1 as 1850.0999999999999.
std::string number_as_shown(double value);
std::string number_as_shown(std::string_view stored);

// Excel stores a date as a number, and only the format in its cell's style tells that it is one.
struct NumberStyles {
  std::vector<unsigned> formats;          // of each style
  std::map<unsigned, std::string> codes;  // of the formats that are not built in
  bool counts_from_1904 = false;

  // A date as 1987-03-28.
  std::string shown(double value, std::size_t style) const;
};

// Rows by their numbers, columns from 0.
struct MergedCells {
  int first_row = 0;
  int last_row = 0;
  std::size_t first_column = 0;
  std::size_t last_column = 0;
};

// Fills a workbook's sheets within a limit, as a small file can use one long text in millions of
// cells.
class CellBudget {
 public:
  void put(SheetRow& row, std::size_t column, std::string_view text);
  // A pair's or a club's name is often one tall cell beside its members: each of them gets it.
  void merge(Sheet& sheet, const MergedCells& range);

 private:
  std::size_t spent_ = 0;
};

}  // namespace sakkok::client
