#include "client/core/roster/formats/workbook.h"

#include <chrono>

#include "base/error.h"
#include "base/numbers.h"
#include "base/translate.h"

namespace sakkok::client {
namespace {

bool is_date_format(unsigned id, std::string_view code) {
  if (code.empty()) return (id >= 14 && id <= 17) || id == 22;
  constexpr std::size_t kLongestCode = 255;
  code = code.substr(0, kLongestCode);
  char closer = 0;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const char mark = code[at];
    if (closer != 0) {
      if (mark == closer) closer = 0;
    } else if (mark == '"' || mark == '[') {
      closer = mark == '[' ? ']' : '"';
    } else if (mark == '\\' || mark == '_') {
      ++at;
    } else if (mark == 'y' || mark == 'Y') {
      return true;
    }
  }
  return false;
}

}  // namespace

void refuse_locked_workbook() {
  throw Error(Cause::BadInput, tr("The workbook has a password. Save a copy without one."));
}

void refuse_other_document() {
  throw Error(Cause::BadInput,
              tr("This document is not a spreadsheet. Copy its list, and paste that."));
}

std::string number_as_shown(double value) { return fmt::format("{:.15g}", value); }

std::string number_as_shown(std::string_view stored) {
  const auto value = to_number<double>(stored);
  return value ? number_as_shown(*value) : std::string(stored);
}

std::string NumberStyles::shown(double value, std::size_t style) const {
  namespace chrono = std::chrono;
  // A year that is typed into a column of dates would be a day of 1905.
  constexpr double kLastYear = 2100;
  constexpr double kLastDay = 2'958'465;
  const bool may_be_day = value > kLastYear && value <= kLastDay && style < formats.size();
  if (!may_be_day) return number_as_shown(value);
  const auto code = codes.find(formats[style]);
  if (!is_date_format(formats[style], code == codes.end() ? std::string_view() : code->second)) {
    return number_as_shown(value);
  }
  const chrono::sys_days start =
      counts_from_1904 ? chrono::year(1904) / 1 / 1 : chrono::year(1899) / 12 / 30;
  const chrono::year_month_day day(start + chrono::days(static_cast<int>(value)));
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(day.year()),
                     static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
}

void CellBudget::put(SheetRow& row, std::size_t column, std::string_view text) {
  if (text.empty() || column >= kMaxSheetColumns) return;
  const std::size_t new_cells = column < row.cells.size() ? 0 : column + 1 - row.cells.size();
  text = text.substr(0, kMaxSheetCellSize);
  spent_ += text.size() + (new_cells + 1) * sizeof(std::string);
  if (spent_ > 2 * kMaxUnpackedWorkbookSize) {
    throw Error(Cause::TooMuch, tr("The workbook holds too much. Copy the roster into a new one."));
  }
  row.cells.resize(row.cells.size() + new_cells);
  row.cells[column] = text;
}

void CellBudget::merge(Sheet& sheet, const MergedCells& range) {
  const std::optional<std::size_t> top = sheet.index_of_row(range.first_row);
  if (!top) return;
  const std::string text(sheet.rows[*top].cell(range.first_column));
  if (text.empty()) return;
  for (auto at = *top; at < sheet.rows.size() && sheet.rows[at].number <= range.last_row; ++at) {
    put(sheet.rows[at], range.first_column, text);
    if (range.last_column > range.first_column) sheet.rows[at].has_wide_cell = true;
  }
}

}  // namespace sakkok::client
