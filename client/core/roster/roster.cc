#include "client/core/roster/roster.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "base/error.h"
#include "base/system/files.h"
#include "base/translate.h"
#include "base/unicode/encoding.h"
#include "base/unicode/text.h"
#include "client/core/roster/entries.h"
#include "client/core/roster/formats/workbook.h"
#include "client/core/roster/header_row.h"
#include "client/core/roster/layout.h"
#include "client/core/roster/left_out.h"
#include "client/core/roster/zip_archive.h"

namespace sakkok::client {
namespace {

// A comma may be part of a name ("Nagy Péter, ifj."), so it separates only if most rows have one.
bool separator_is_used(const Sheet& sheet) {
  const std::size_t split_rows =
      std::ranges::count_if(sheet.rows, [](const SheetRow& row) { return row.cells.size() > 1; });
  return split_rows > (sheet.separator == ',' ? sheet.rows.size() / 2 : 0);
}

// The right separator is the one under which the header row makes most sense.
Sheet sheet_of_text(std::string_view text) {
  Sheet best = split_text(text, '\n');
  std::pair<std::size_t, bool> best_fit{known_columns(best), false};
  for (const char separator : {'\t', ';', '|', ','}) {
    if (text.find(separator) == std::string_view::npos) continue;
    Sheet sheet = split_text(text, separator);
    const std::pair fit{known_columns(sheet), separator_is_used(sheet)};
    const bool header_is_one_cell = !best_fit.second && best_fit.first == 1 && fit.first == 1;
    if (fit > best_fit && !(separator == ',' && header_is_one_cell)) {
      best = std::move(sheet);
      best_fit = fit;
    }
  }
  return best;
}

// Some web sites save a page under a workbook's name.
bool is_markup(std::string_view text) {
  const std::string start = fold_case(text.substr(0, 200));
  return std::ranges::any_of(
      std::array{"<!doctype", "<html", "<table", "<?xml", "<meta", "<style", "{\\rtf"},
      [&](std::string_view opening) { return start.starts_with(opening); });
}

std::vector<Sheet> all_sheets(std::string_view bytes) {
  if (bytes.starts_with("\xD0\xCF\x11\xE0")) return read_xls(bytes);
  if (bytes.starts_with("PK\3\4")) {
    const bool is_ods = ZipArchive(bytes, 0).has("content.xml");
    return is_ods ? read_ods(bytes) : read_xlsx(bytes);
  }
  if (bytes.starts_with("%PDF-")) refuse_other_document();
  const std::string text = decode_text(bytes);
  if (is_markup(text)) refuse_other_document();
  return {sheet_of_text(text)};
}

void note_unread_columns(const Sheet& sheet, Roster& roster) {
  const std::optional<std::size_t> header = sheet.index_of_row(roster.layout.header_row);
  for (std::size_t column = 0; column < roster.layout.columns.size(); ++column) {
    const auto fills_it = [&](const SheetRow& row) {
      return row.number != roster.layout.header_row && !roster.left_out.contains(row.number) &&
             !row.cell(column).empty();
    };
    if (roster.layout.columns[column] == RosterField::Unread &&
        std::ranges::any_of(sheet.rows, fills_it)) {
      const std::string_view title = header ? sheet.rows[*header].cell(column) : "";
      roster.notes.push_back(tr("The column \"{}\" is not read.",
                                title.empty() ? column_letter(column) : std::string(title)));
    }
  }
}

void ask_for_columns(const Sheet& sheet, Roster& roster) {
  if (roster.layout.header_row != 0) {
    return roster.add_problem(roster.layout.header_row,
                              tr("This seems to be the header, but no column is headed Name. "
                                 "Choose the column of the names."));
  }
  const auto wide =
      std::ranges::find_if(sheet.rows, [](const SheetRow& row) { return row.filled_cells() > 1; });
  if (wide == sheet.rows.end()) {
    return roster.add_problem(sheet.rows.front().number, tr("Choose the column of the names."));
  }
  roster.add_problem(wide->number, tr("There are several columns, but no header row. Choose what "
                                      "each column holds."));
}

}  // namespace

std::optional<std::size_t> RosterLayout::column_of(RosterField field) const {
  const auto found = std::ranges::find(columns, field);
  if (found == columns.end()) return std::nullopt;
  return found - columns.begin();
}

bool RosterLayout::has_names() const {
  return column_of(RosterField::Name) || column_of(RosterField::FamilyName);
}

void Roster::add_problem(int row, const std::string& cause) {
  problems.push_back({row, tr("Row {0}: {1}", row, cause)});
}

void Roster::add_warning(int row, const std::string& cause) {
  warnings.push_back(tr("Row {0}: {1}", row, cause));
}

std::vector<Sheet> roster_sheets(std::string_view bytes) {
  if (bytes.size() > kMaxRosterFileSize) {
    throw Error(Cause::TooMuch,
                tr("The roster is larger than the limit of {} MB.", kMaxRosterFileSize >> 20U));
  }
  std::vector<Sheet> sheets = all_sheets(bytes);
  std::erase_if(sheets, [](const Sheet& sheet) { return sheet.rows.empty(); });
  if (sheets.empty()) throw Error(Cause::BadInput, tr("The roster has no players."));
  for (Sheet& sheet : sheets) sheet.name = tidy_text(sheet.name);
  return sheets;
}

std::size_t propose_sheet(const std::vector<Sheet>& sheets) {
  const auto promise = [](const Sheet& sheet) {
    const RosterLayout layout = find_layout(sheet, {});
    const bool has_players =
        layout.has_names() && std::ranges::count(left_out_reasons(sheet, layout), "") > 0;
    return std::tuple(has_players && has_plain_header(sheet), known_columns(sheet) > 0, has_players,
                      sheet.was_open);
  };
  if (sheets.size() == 1) return 0;
  return std::ranges::max_element(sheets, {}, promise) - sheets.begin();
}

Roster preview_roster(const std::vector<Sheet>& sheets, const RosterChoices& choices) {
  Roster roster{.sheet = choices.sheet ? *choices.sheet : propose_sheet(sheets)};
  if (roster.sheet >= sheets.size()) {
    throw Error(Cause::BadInput, tr("The roster has no sheet {}.", roster.sheet + 1));
  }
  const Sheet& sheet = sheets[roster.sheet];
  if (sheets.size() > 1) {
    roster.notes.push_back(tr("Of {0} sheets, \"{1}\" is read.", sheets.size(), sheet.name));
  }
  roster.layout = find_layout(sheet, choices);
  const std::vector<std::string> reasons = left_out_reasons(sheet, roster.layout, choices.ticks);
  for (std::size_t index = 0; index < reasons.size(); ++index) {
    const SheetRow& row = sheet.rows[index];
    if (reasons[index].empty() || row.number == roster.layout.header_row) continue;
    roster.left_out[row.number] = reasons[index];
    roster.notes.push_back(
        tr("Row {0} is left out ({1}): {2}", row.number, reasons[index], row.excerpt()));
  }
  if (!roster.layout.has_names()) {
    ask_for_columns(sheet, roster);
    return roster;
  }
  note_unread_columns(sheet, roster);
  read_entries(sheet, roster);
  if (roster.entries.empty()) roster.problems.push_back({0, tr("The roster has no players.")});
  std::ranges::stable_sort(roster.problems, {}, &RosterProblem::row);
  return roster;
}

void require_no_problems(const Roster& roster, std::string_view advice) {
  constexpr std::size_t kProblemsShown = 20;
  if (roster.problems.empty()) return;
  std::string message;
  for (std::size_t at = 0; at < std::min(roster.problems.size(), kProblemsShown); ++at) {
    message += roster.problems[at].message + "\n";
  }
  if (roster.problems.size() > kProblemsShown) message += "…\n";
  message += tr("Nothing is imported.");
  if (!advice.empty()) message.append(" ").append(advice);
  throw Error(Cause::BadInput, message);
}

Roster read_roster(std::string_view bytes) {
  Roster roster = preview_roster(roster_sheets(bytes));
  require_no_problems(roster);
  return roster;
}

std::vector<std::string> lone_pair_warnings(const Roster& roster) {
  std::vector<std::string> warnings;
  for (const RosterEntry& entry : roster.entries) {
    if (entry.pair.empty() ||
        std::ranges::count(roster.entries, entry.pair, &RosterEntry::pair) > 1)
      continue;
    warnings.push_back(
        tr("Row {0}: {1}", entry.row, tr("Nobody else is in the pair \"{}\".", entry.pair)));
  }
  return warnings;
}

std::string rating_text(std::optional<double> rating) {
  return rating ? fmt::format("{}", *rating) : "";
}

std::string roster_line(const RosterEntry& entry) {
  return fmt::format("{}\t{}\t{}\t{}", entry.name, entry.club, rating_text(entry.rating),
                     entry.pair);
}

}  // namespace sakkok::client
