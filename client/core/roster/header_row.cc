#include "client/core/roster/header_row.h"

#include <algorithm>
#include <set>

#include "client/core/roster/header_words.h"
#include "client/core/roster/words.h"

namespace sakkok::client {
namespace {

std::size_t fields_named(const SheetRow& row) {
  std::set<RosterField> fields;
  for (const HeaderMeaning& meaning : header_meanings(row)) fields.insert(meaning.field);
  fields.erase(RosterField::Unread);
  const bool has_names =
      fields.contains(RosterField::Name) || fields.contains(RosterField::FamilyName);
  return has_names ? fields.size() : 0;
}

std::optional<std::size_t> header_with_names(const Sheet& sheet) {
  std::optional<std::size_t> header;
  std::pair<std::size_t, std::size_t> best;
  bool is_below_a_name = false;
  for (std::size_t index = 0; index < std::min(sheet.rows.size(), kMaxTitleRows); ++index) {
    const SheetRow& row = sheet.rows[index];
    // "Players" in the middle of a list heads only a part of it.
    const bool is_section =
        is_below_a_name && row.filled_cells() == 1 && header_meaning(row.first_text()).yields;
    // "Name: | Kovács Béla" above a table is narrower than its header.
    const std::size_t count = fields_named(row);
    if (const std::pair fit(count, count == 1 ? row.filled_cells() : 0);
        fit > best && !is_section) {
      best = fit;
      header = index;
    }
    is_below_a_name =
        is_below_a_name ||
        (row.filled_cells() == 1 && looks_like_name(without_list_marks(row.first_text(), true)));
  }
  return header;
}

// As "Family name | Given name" is, below "Name".
bool is_lower_half_of_header(const SheetRow& row) {
  return std::ranges::any_of(row.cells, [](const std::string& cell) {
    return header_meaning(cell).field == RosterField::FamilyName;
  });
}

// It has only words, and one of them is known or stands above a number.
bool may_be_foreign_header(const SheetRow& row, const SheetRow& below) {
  bool has_sign = false;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const std::string& cell = row.cells[column];
    if (cell.find_first_of(kDigitMarks) == 0 || cell.find(": ") != std::string::npos) return false;
    const HeaderMeaning meaning = header_meaning(cell);
    // "Nem" is also the Hungarian for "no".
    const bool is_known = meaning.field != RosterField::Unread &&
                          meaning.field != RosterField::Sex && !meaning.yields;
    const bool is_above_number = has_letters(cell) &&
                                 below.cell(column).find_first_of(kDigitMarks) == 0 &&
                                 !has_letters(below.cell(column));
    has_sign = has_sign || is_known || is_above_number;
  }
  return has_sign && row.filled_cells() > 1;
}

}  // namespace

std::optional<std::size_t> find_header(const Sheet& sheet) {
  const std::vector<SheetRow>& rows = sheet.rows;
  if (const std::optional<std::size_t> header = header_with_names(sheet)) {
    const bool goes_on = *header + 1 < rows.size() && is_lower_half_of_header(rows[*header + 1]);
    return *header + (goes_on ? 1 : 0);
  }
  for (std::size_t index = 0; index + 1 < std::min(rows.size(), kMaxTitleRows); ++index) {
    if (may_be_foreign_header(rows[index], rows[index + 1])) return index;
    // The table has begun.
    if (rows[index].filled_cells() > 1 &&
        rows[index].filled_cells() >= rows[index + 1].filled_cells())
      break;
  }
  return std::nullopt;
}

std::size_t known_columns(const Sheet& sheet) {
  const std::optional<std::size_t> header = header_with_names(sheet);
  return header ? fields_named(sheet.rows[*header]) : 0;
}

bool has_plain_header(const Sheet& sheet) {
  const std::optional<std::size_t> header = header_with_names(sheet);
  return header &&
         (fields_named(sheet.rows[*header]) > 1 || sheet.rows[*header].filled_cells() == 1);
}

}  // namespace sakkok::client
