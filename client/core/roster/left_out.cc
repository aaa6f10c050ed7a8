#include "client/core/roster/left_out.h"

#include <algorithm>

#include "base/translate.h"
#include "client/core/roster/header_words.h"
#include "client/core/roster/layout.h"
#include "client/core/roster/words.h"

namespace sakkok::client {
namespace {

// "No. Name Rtg Club", of a table that is lined up with spaces.
bool is_unsplit_header(std::string_view text) {
  const std::vector<std::string> words = plain_words(text);
  return std::ranges::any_of(
             words, [](const std::string& word) { return word == "name" || word == "nev"; }) &&
         std::ranges::count_if(words, [](const std::string& word) {
           return header_meaning(word).field != RosterField::Unread;
         }) > 1;
}

// Takes the rows from the top down.
class RowSorter {
 public:
  RowSorter(const Sheet& sheet, const RosterLayout& layout) : layout_(layout) {
    if (const auto header = sheet.index_of_row(layout.header_row)) header_ = &sheet.rows[*header];
    for (const SheetRow& row : sheet.rows) {
      if (row.number <= layout.header_row || row.filled_cells() == 1) continue;
      const std::string name = name_in_row(row, layout);
      if (!has_letters(name)) continue;
      ++(name.find(' ') == std::string::npos ? short_names_ : full_names_);
      has_wide_players_ = has_wide_players_ || row.has_wide_cell;
    }
  }

  std::string reason(const SheetRow& row) {
    if (row.number == layout_.header_row) return tr("the header");
    if (row.number < layout_.header_row) return tr("above the header");
    const std::string name = name_in_row(row, layout_);
    if (repeats_header(row)) return tr("the header again");
    // A club may be called Total.
    const bool names_somebody =
        row.filled_cells() > 1 && looks_like_name(name) && !is_total_or_comment(name);
    if (is_total_or_comment(row.first_text()) && !names_somebody) return tr("a total or a comment");
    const bool is_labelled_line =
        row.filled_cells() == 2 && (name.ends_with(':') || (row.first_text().ends_with(':') &&
                                                            names_an_official(row.first_text())));
    if (is_labelled_line || (row.filled_cells() == 1 && is_heading(row, name)))
      return tr("a heading or a footer");
    const bool is_nameless = row.filled_cells() == 1 ? !has_letters(name) : is_only_marks(name);
    if (layout_.has_names() && is_nameless && !has_other_values(row)) return tr("no name");
    is_at_top_ = false;
    return {};
  }

 private:
  bool repeats_header(const SheetRow& row) const {
    if (header_ == nullptr) return false;
    bool repeats_name = false;
    for (std::size_t column = 0; column < layout_.columns.size(); ++column) {
      if (layout_.columns[column] == RosterField::Unread || row.cell(column).empty()) continue;
      if (row.cell(column) != header_->cell(column) &&
          header_meaning(row.cell(column)).field != layout_.columns[column])
        return false;
      repeats_name = repeats_name || is_name_part(layout_.columns[column]);
    }
    return repeats_name;
  }

  // The row has one cell.
  bool is_heading(const SheetRow& row, const std::string& name) const {
    const std::string text = without_list_marks(row.first_text(), true);
    if (looks_like_heading(text) || is_name_part(header_meaning(text).field)) return true;
    if (is_unsplit_header(text) || (full_names_ > 0 && is_phrase(text) && text == row.first_text()))
      return true;
    if (row.has_wide_cell && full_names_ > 0 && !has_wide_players_) return true;
    // Lower down, a year may tell namesakes apart.
    if (is_at_top_ && header_ == nullptr &&
        (row.first_text().starts_with("202") || text.find(" 202") != std::string::npos ||
         text.starts_with('#')))
      return true;
    // One word alone in its row, among players who have full names and more.
    return has_letters(name) && name.find(' ') == std::string::npos && full_names_ > 0 &&
           short_names_ == 0 && !name.starts_with('#') && name == row.first_text();
  }

  // Then it is a player whose name is missing, which is a fault.
  bool has_other_values(const SheetRow& row) const {
    for (std::size_t column = 0; column < layout_.columns.size(); ++column) {
      const RosterField field = layout_.columns[column];
      if (field != RosterField::Unread && !is_name_part(field) &&
          !plain_words(row.cell(column)).empty())
        return true;
    }
    // Or the numbers are taken for the names.
    return !name_in_row(row, layout_).empty() && std::ranges::any_of(row.cells, has_letters);
  }

  const RosterLayout& layout_;
  const SheetRow* header_ = nullptr;
  // Among the rows of several cells.
  int full_names_ = 0;
  int short_names_ = 0;
  bool has_wide_players_ = false;
  bool is_at_top_ = true;
};

}  // namespace

std::vector<std::string> left_out_reasons(const Sheet& sheet, const RosterLayout& layout,
                                          const std::map<int, bool>& ticks) {
  RowSorter sorter(sheet, layout);
  std::vector<std::string> reasons;
  reasons.reserve(sheet.rows.size());
  for (const SheetRow& row : sheet.rows) reasons.push_back(sorter.reason(row));
  for (const auto& [number, is_ticked] : ticks) {
    std::string& reason = reasons[sheet.existing_row(number)];
    if (number == layout.header_row) continue;
    if (is_ticked) reason.clear();
    if (!is_ticked && reason.empty()) reason = tr("by your choice");
  }
  return reasons;
}

}  // namespace sakkok::client
