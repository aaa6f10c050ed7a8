#include "documents/report.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "documents/captions.h"
#include "documents/web_address.h"

namespace sakkok {
namespace {

std::optional<double> number_in(const ReportCell& cell) {
  if (const auto* seat = std::get_if<SeatCell>(&cell)) return seat->points;
  const auto* number = std::get_if<double>(&cell);
  return number != nullptr ? std::optional(*number) : std::nullopt;
}

std::string text_in(const ReportCell& cell) {
  if (const auto* seat = std::get_if<SeatCell>(&cell)) return seat->text;
  const auto* text = std::get_if<std::string>(&cell);
  return text != nullptr ? *text : "";
}

}  // namespace

int ReportTable::decimals(std::size_t column) const {
  int needed = 0;
  for (const auto& row : rows) {
    const long long hundredths = std::llround(number_in(row[column]).value_or(0) * 100);
    needed = std::max(needed, hundredths % 10 != 0 ? 2 : hundredths % 100 != 0 ? 1 : 0);
  }
  return needed;
}

std::vector<std::vector<std::string>> ReportTable::shown_rows() const {
  std::vector<std::vector<std::string>> shown(rows.size());
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const int places = decimals(column);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const std::optional<double> number = number_in(rows[row][column]);
      shown[row].push_back(number ? number_caption(*number, places) : text_in(rows[row][column]));
    }
  }
  return shown;
}

std::size_t ReportTable::column_index(std::string_view column_key) const {
  return std::ranges::find(columns, column_key, &ReportColumn::key) - columns.begin();
}

void ReportTable::remove_column(std::size_t column) {
  columns.erase(columns.begin() + column);
  for (auto& cells : rows) cells.erase(cells.begin() + column);
}

std::vector<ReportTable> ReportTable::in_parts(std::size_t count) const {
  // Each shared column goes with its note, if it has one.
  std::vector<std::size_t> shared;
  for (std::size_t column = 1; column < columns.size(); ++column) {
    const ColumnRole role = columns[column].role;
    if (role == ColumnRole::Number || role == ColumnRole::Game) shared.push_back(column);
  }
  count = std::min(count, shared.size());
  if (count < 2) return {*this};
  std::vector<ReportTable> parts(count, *this);
  for (std::size_t part = 0; part < count; ++part) {
    parts[part].title += fmt::format(" ({}/{})", part + 1, count);
    for (std::size_t at = shared.size(); at-- > 0;) {
      if (at * count / shared.size() == part) continue;
      const std::size_t first = shared[at];
      const bool has_note =
          first + 1 < columns.size() && columns[first + 1].role == ColumnRole::Note;
      if (has_note) parts[part].remove_column(first + 1);
      parts[part].remove_column(first);
    }
  }
  return parts;
}

std::string Report::web_address() const {
  return championship_address(stationery.web_address, public_championship);
}

std::vector<ReportPart> Report::parts_to_read() const {
  if (!parts.empty()) return parts;
  return {tables.begin(), tables.end()};
}

}  // namespace sakkok
