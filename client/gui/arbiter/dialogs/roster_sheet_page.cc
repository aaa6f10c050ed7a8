#include "client/gui/arbiter/dialogs/roster_sheet_page.h"

#include <algorithm>

#include "base/error.h"
#include "base/unicode/text.h"
#include "client/core/roster/header_row.h"
#include "client/core/roster/layout.h"

namespace sakkok::gui {
namespace {

constexpr int kSheetLabelWidth = 130;

// As a control's label, in which & would mark a key.
std::string meaning_label(const client::Sheet& sheet, int header_row, std::size_t column) {
  constexpr std::size_t kLongest = 30;
  const auto filled = std::ranges::find_if(sheet.rows, [&](const client::SheetRow& row) {
    return row.number >= header_row && !row.cell(column).empty();
  });
  if (filled == sheet.rows.end()) return {};
  std::string label = client::column_letter(column) + ": ";
  for (const char mark : client::shortened(filled->cells[column], kLongest))
    label.append(mark == '&' ? 2 : 1, mark);
  return label;
}

// Titles and footers do not widen it.
int sheet_column_width(const client::Sheet& sheet, int header_row, std::size_t column) {
  const bool is_list = sheet.width() == 1;
  std::size_t longest = 0;
  for (const client::SheetRow& row : sheet.rows) {
    if (row.number < header_row || (row.filled_cells() == 1 && !is_list)) continue;
    longest = std::max(longest, count_characters(row.cell(column)));
  }
  return std::clamp(static_cast<int>(longest) * 8 + 28, 70, is_list ? 400 : 170);
}

}  // namespace

RosterSheetPage::RosterSheetPage(Box page, Action changed) : changed_(std::move(changed)) {
  const Box halves = page.row(kGrow);
  const Box side = halves.column({.width = 330});
  sheet_line_ = side.field(tr("Sheet"), kSheetLabelWidth);
  sheet_ = sheet_line_.choice("import.sheet", {}, kGrow);
  sheet_.on_change([this] {
    choices_ = {.sheet = sheet_.index()};
    changed_();
  });
  header_ = side.field(tr("Header row"), kSheetLabelWidth).choice("import.header", {}, kGrow);
  header_.on_change([this] {
    if (sheets_.empty()) return;
    const int index = header_.index();
    choices_.header_row = index == 0 ? 0 : sheets_[roster_.sheet].rows.at(index - 1).number;
    choices_.columns.clear();
    changed_();
  });
  side.note(tr("What each column holds:"));
  meanings_box_ = side.scrolled();
  const Box main = halves.column(kGrow);
  table_ = main.table("import.cells", {});
  table_.set_empty_text(tr("Open a file or paste a list, and it appears here."));
  table_.on_click_or_open([this](std::size_t row) { toggle(row); });
  main.note(tr("The ticked rows are the players. Click a row to tick or untick it."));
  open({});
}

void RosterSheetPage::open(std::vector<client::Sheet> sheets) {
  sheets_ = std::move(sheets);
  choices_ = {};
  roster_ = {};
  sheet_line_.show(sheets_.size() > 1);
  header_.enable(!sheets_.empty());
  table_.select(std::nullopt);
  if (!sheets_.empty()) return;
  header_.set_options({});
  table_.set_rows({});
  meanings_.clear();
  meaning_labels_.clear();
  meanings_box_.clear();
}

client::Roster RosterSheetPage::read() {
  if (sheets_.empty()) return {};
  if (!choices_.sheet) choices_.sheet = client::propose_sheet(sheets_);
  // If the sheet is refused as a whole, it is still shown, so that another can be chosen.
  try {
    roster_ = client::preview_roster(sheets_, choices_);
  } catch (const Error& error) {
    roster_ = {.sheet = *choices_.sheet,
               .layout = client::find_layout(sheets_[*choices_.sheet], choices_),
               .problems = {{0, error.what()}}};
  }
  show_choices();
  show_sheet();
  return roster_;
}

void RosterSheetPage::show_choices() {
  const client::Sheet& sheet = sheets_[roster_.sheet];
  std::vector<std::string> options;
  options.reserve(sheets_.size());
  for (const client::Sheet& each : sheets_) options.push_back(each.name);
  sheet_.set_options(options);
  sheet_.select(static_cast<int>(roster_.sheet));

  options = {tr("no header")};
  for (const client::SheetRow& row : sheet.rows) {
    if (options.size() > client::kMaxTitleRows) break;
    options.push_back(fmt::format("{}: {}", row.number, row.excerpt()));
  }
  header_.set_options(options);
  const std::optional<std::size_t> header = sheet.index_of_row(roster_.layout.header_row);
  header_.select(header ? static_cast<int>(*header) + 1 : 0);

  std::vector<std::string> labels(roster_.layout.columns.size());
  for (std::size_t column = 0; column < labels.size(); ++column) {
    labels[column] = meaning_label(sheet, roster_.layout.header_row, column);
  }
  // The choice that has just been used must stay, with the keyboard in it.
  if (labels != std::exchange(meaning_labels_, labels)) {
    meanings_.clear();
    meanings_box_.clear();
    options.clear();
    for (const client::RosterFieldWords& words : client::kRosterFields)
      options.push_back(tr(words.caption));
    for (std::size_t column = 0; column < labels.size(); ++column) {
      if (labels[column].empty()) continue;
      const Choice choice =
          meanings_box_.field(labels[column], kSheetLabelWidth)
              .choice("import.column-" + client::column_letter(column), options, kGrow);
      choice.on_change([this, choice, column] {
        choose_meaning(column, client::kRosterFields.at(choice.index()).field);
      });
      meanings_[column] = choice;
    }
  }
  for (const auto& [column, choice] : meanings_) {
    choice.select(static_cast<int>(client::field_index(roster_.layout.columns[column])));
  }
}

void RosterSheetPage::show_sheet() const {
  const client::Sheet& sheet = sheets_[roster_.sheet];
  std::vector<Column> columns{{.width = 30}, {tr("Row"), 40, true}};
  for (const auto& [column, choice] : meanings_) {
    const client::RosterField field = roster_.layout.columns[column];
    const std::string meaning =
        field == client::RosterField::Unread ? "" : ": " + client::field_caption(field);
    columns.push_back({client::column_letter(column) + meaning,
                       sheet_column_width(sheet, roster_.layout.header_row, column)});
  }
  columns.push_back({tr("Left out"), 170, false, true});
  // Its rows make sense only in their order.
  for (Column& column : columns) column.sorts = false;
  table_.set_columns(std::move(columns));

  std::vector<Row> rows;
  rows.reserve(sheet.rows.size());
  for (const client::SheetRow& source : sheet.rows) {
    const bool is_header = source.number == roster_.layout.header_row;
    const auto reason = roster_.left_out.find(source.number);
    const bool is_left_out = reason != roster_.left_out.end();
    const bool is_faulty = std::ranges::binary_search(roster_.problems, source.number, {},
                                                      &client::RosterProblem::row);
    Row& row = rows.emplace_back(Row{{is_header     ? ""
                                      : is_left_out ? "☐"
                                                    : "☑",
                                      std::to_string(source.number)},
                                     is_left_out ? Colour::Muted
                                     : is_faulty ? Colour::Danger
                                                 : Colour::Text,
                                     is_header});
    for (const auto& [column, choice] : meanings_) row.cells.emplace_back(source.cell(column));
    row.cells.push_back(is_left_out ? reason->second : "");
  }
  table_.set_rows(std::move(rows));
}

void RosterSheetPage::choose_meaning(std::size_t column, client::RosterField field) {
  // The column that had this meaning by an earlier choice gives it up.
  for (auto& [other, meaning] : choices_.columns) {
    if (meaning == field && !client::may_fill_several_columns(field))
      meaning = client::RosterField::Unread;
  }
  choices_.columns[column] = field;
  changed_();
}

void RosterSheetPage::toggle(std::size_t index) {
  const int number = sheets_.at(roster_.sheet).rows.at(index).number;
  if (number == roster_.layout.header_row) return;
  choices_.ticks[number] = roster_.left_out.contains(number);
  changed_();
}

}  // namespace sakkok::gui
