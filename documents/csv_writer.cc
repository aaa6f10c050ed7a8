#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "documents/writers.h"

namespace sakkok {
namespace {

std::string csv_text(std::string_view text) {
  // A spreadsheet would run a cell that starts like a formula, quoted or not.
  std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
  for (const char mark : text) cell.append(mark == '"' ? 2 : 1, mark);
  // Both separators are quoted in both dialects: the reader's spreadsheet may split at either.
  return text.find_first_of(",;\"\t\r\n") == std::string_view::npos ? cell : '"' + cell + '"';
}

std::string csv_cell(const ReportCell& cell, CsvDialect dialect) {
  if (const auto* text = std::get_if<std::string>(&cell)) return csv_text(*text);
  if (const auto* seat = std::get_if<SeatCell>(&cell)) return csv_text(seat->text);
  const auto* number = std::get_if<double>(&cell);
  if (number == nullptr) return {};
  std::string digits = fmt::format("{}", std::round(*number * 1e4) / 1e4 + 0.0);
  std::ranges::replace(digits, '.', dialect.decimal_mark);
  return digits;
}

}  // namespace

std::string write_csv(const ReportTable& table, CsvDialect dialect) {
  std::string text;
  const auto write_row = [&](const std::vector<ReportCell>& cells) {
    for (const ReportCell& cell : cells) text += csv_cell(cell, dialect) + dialect.separator;
    text.back() = '\r';
    text += '\n';
  };
  std::vector<ReportCell> header(table.columns.size());
  std::ranges::transform(table.columns, header.begin(), &ReportColumn::title);
  write_row(header);
  std::ranges::for_each(table.rows, write_row);
  return text;
}

}  // namespace sakkok
