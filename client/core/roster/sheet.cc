#include "client/core/roster/sheet.h"

#include <algorithm>

#include "base/error.h"
#include "base/translate.h"
#include "base/unicode/text.h"

namespace sakkok::client {
namespace {

// Exports keep a spreadsheet from reading text as a formula by writing '=x or ="x".
std::string_view without_formula_guard(std::string_view cell) {
  if (cell.starts_with('\'') && cell.find_first_of("=+-@") == 1) return cell.substr(1);
  if (cell.size() > 2 && cell.starts_with("=\"") && cell.find('"', 2) == cell.size() - 1) {
    return cell.substr(2, cell.size() - 3);
  }
  return cell;
}

}  // namespace

std::size_t SheetRow::filled_cells() const {
  return cells.size() - std::count(cells.begin(), cells.end(), "");
}

std::string_view SheetRow::first_text() const {
  const auto filled = std::ranges::find_if_not(cells, &std::string::empty);
  return filled == cells.end() ? std::string_view() : *filled;
}

std::string SheetRow::excerpt() const {
  constexpr std::size_t kLongest = 60;
  std::string line;
  for (const std::string& text : cells) {
    if (!text.empty()) line += (line.empty() ? "" : ", ") + text;
  }
  return shortened(line, kLongest);
}

std::string shortened(const std::string& text, std::size_t most_bytes) {
  if (text.size() <= most_bytes) return text;
  while ((text[most_bytes] & 0xC0) == 0x80) --most_bytes;  // inside a character
  return text.substr(0, most_bytes) + "…";
}

void Sheet::add_row(SheetRow row) {
  for (std::string& cell : row.cells) {
    if (cell.empty()) continue;
    cell = std::string(without_formula_guard(tidy_text(cell.substr(0, kMaxSheetCellSize))));
  }
  if (row.filled_cells() == 0) return;
  if (rows.size() == kMaxSheetRows) {
    throw Error(Cause::TooMuch, tr("The table has more than {} rows.", kMaxSheetRows));
  }
  rows.push_back(std::move(row));
}

std::size_t Sheet::width() const {
  std::size_t width = 0;
  for (const SheetRow& row : rows) {
    for (std::size_t column = width; column < row.cells.size(); ++column) {
      if (!row.cells[column].empty()) width = column + 1;
    }
  }
  return width;
}

std::optional<std::size_t> Sheet::index_of_row(int number) const {
  const auto found = std::ranges::lower_bound(rows, number, {}, &SheetRow::number);
  if (found == rows.end() || found->number != number) return std::nullopt;
  return found - rows.begin();
}

std::size_t Sheet::existing_row(int number) const {
  if (const std::optional<std::size_t> index = index_of_row(number)) return *index;
  throw Error(Cause::BadInput, tr("Row {} of the sheet is empty.", number));
}

std::string column_letter(std::size_t column) {
  return (column < 26 ? "" : column_letter(column / 26 - 1)) + static_cast<char>('A' + column % 26);
}

std::optional<std::size_t> column_of_letter(std::string_view letters) {
  if (letters.empty() || letters.size() > 3) return std::nullopt;
  std::size_t number = 0;
  for (const char letter : letters) {
    const int small = letter | ' ';
    if (small < 'a' || small > 'z') return std::nullopt;
    number = number * 26 + (small - 'a' + 1);
  }
  return number - 1;
}

}  // namespace sakkok::client
