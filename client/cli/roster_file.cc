#include "client/cli/roster_file.h"

#include <nlohmann/json.hpp>

#include "base/numbers.h"
#include "base/system/files.h"
#include "base/unicode/text.h"
#include "client/cli/captions.h"
#include "client/cli/context.h"
#include "client/cli/input.h"

namespace sakkok::cli {
namespace {

using RosterSheets = std::vector<client::Sheet>;

RosterSheets sheets_in_file(const Context& context) {
  // One byte too many is enough for the refusal.
  return client::roster_sheets(
      context.text("FILE") == "-"
          ? read_input(client::kMaxRosterFileSize + 1)
          : read_file(context.get<std::filesystem::path>("FILE"), client::kMaxRosterFileSize));
}

// A name comes first, as a sheet may be called 2027.
std::size_t chosen_sheet(const std::string& word, const RosterSheets& sheets) {
  for (std::size_t index = 0; index < sheets.size(); ++index) {
    if (fold_case(sheets[index].name) == fold_case(word)) return index;
  }
  const std::size_t number = to_number<std::size_t>(word).value_or(0);
  if (number >= 1 && number <= sheets.size()) return number - 1;
  const std::string names = joined(sheets, [](const client::Sheet& sheet) { return sheet.name; });
  throw Error(Cause::BadInput, names.empty()
                                   ? tr("The roster has no sheet {}.", word)
                                   : tr("The roster has no sheet {0}. It has: {1}.", word, names));
}

void choose_column(const std::string& item, client::RosterChoices& choices) {
  const std::size_t sign = item.find('=');
  const std::optional<std::size_t> column = client::column_of_letter(item.substr(0, sign));
  const auto* words = std::ranges::find(client::kRosterFields, item.substr(sign + 1),
                                        &client::RosterFieldWords::keyword);
  if (sign == std::string::npos || !column || words == client::kRosterFields.end()) {
    refuse_value("--columns", item,
                 tr("a column's letter, = and one of: {}",
                    joined(client::kRosterFields, [](const auto& each) { return each.keyword; })));
  }
  choices.columns[*column] = words->field;
}

// A single row must be there, while a range may run over empty ones.
void tick_rows(const Context& context, std::string_view option, bool tick,
               const client::Sheet& sheet, client::RosterChoices& choices) {
  for (const std::string& item : context.list<std::string>(option)) {
    const std::size_t dash = item.find('-');
    const std::optional<int> first = to_number<int>(item.substr(0, dash));
    const std::optional<int> last = to_number<int>(item.substr(dash + 1));
    if (!first || !last || *first < 1 || *last < *first)
      refuse_value(option, item, tr("rows such as 4,7-9"));
    if (first == last) choices.ticks[*first] = tick;
    for (const client::SheetRow& row : sheet.rows) {
      if (row.number >= *first && row.number <= *last) choices.ticks[row.number] = tick;
    }
  }
}

client::Roster chosen_roster(const Context& context, const RosterSheets& sheets) {
  client::RosterChoices choices{.header_row = context.find<int>("--header-row")};
  if (choices.header_row.value_or(0) < 0) {
    refuse_value("--header-row", context.text("--header-row"), tr("a row's number, or 0"));
  }
  for (const std::string& item : context.list<std::string>("--columns"))
    choose_column(item, choices);
  choices.sheet = context.has("--sheet") ? chosen_sheet(context.text("--sheet"), sheets)
                                         : client::propose_sheet(sheets);
  tick_rows(context, "--skip-rows", false, sheets[*choices.sheet], choices);
  tick_rows(context, "--keep-rows", true, sheets[*choices.sheet], choices);
  return client::preview_roster(sheets, choices);
}

std::string_view field_keyword(client::RosterField field) {
  return client::kRosterFields.at(client::field_index(field)).keyword;
}

std::string why_left_out(const client::Roster& roster, int row) {
  const auto found = roster.left_out.find(row);
  return found == roster.left_out.end() ? "" : found->second;
}

std::string sheet_json(const RosterSheets& sheets, const client::Roster& roster) {
  using Json = nlohmann::ordered_json;
  Json whole{{"sheets", Json::array()},
             {"sheet", roster.sheet + 1},
             {"headerRow", roster.layout.header_row},
             {"columns", Json::array()},
             {"rows", Json::array()},
             {"problems", Json::array()}};
  for (const client::Sheet& sheet : sheets) whole["sheets"].push_back(sheet.name);
  for (const client::RosterField field : roster.layout.columns)
    whole["columns"].push_back(field_keyword(field));
  for (const client::SheetRow& row : sheets[roster.sheet].rows) {
    whole["rows"].push_back(
        {{"row", row.number}, {"cells", row.cells}, {"leftOut", why_left_out(roster, row.number)}});
  }
  for (const client::RosterProblem& problem : roster.problems)
    whole["problems"].push_back(problem.message);
  return whole.dump();
}

}  // namespace

Parameters roster_file_parameters() {
  return {{"FILE", "XLSX, XLS, ODS, CSV, TSV or a list of names; - is standard input"},
          {"[--sheet SHEET]", "A workbook's sheet, by its name or its number"},
          {"[--header-row N]", "The row of the columns' titles; 0 is none"},
          {"[--columns LIST]",
           "What columns hold, such as B=name,D=club,E=none. Also family-name, given-name, prefix, "
           "rating, pair, partner, login, birth-year, sex and mail"},
          {"[--skip-rows LIST]", "Rows to leave out, such as 4,7-9"},
          {"[--keep-rows LIST]", "Rows that are players, although they would be left out"}};
}

client::Roster roster_in_file(const Context& context) {
  client::Roster roster = chosen_roster(context, sheets_in_file(context));
  client::require_no_problems(
      roster, tr("\"sakkctl roster show FILE\" shows the sheet. To read it otherwise, give "
                 "--sheet, --header-row, --columns or --skip-rows."));
  for (const std::string& note : roster.notes) remark(note);
  for (const std::string& warning : roster.warnings) remark(warning);
  return roster;
}

void show_roster_sheet(Context& context) {
  const RosterSheets sheets = sheets_in_file(context);
  const client::Roster roster = chosen_roster(context, sheets);
  if (context.wants_json()) return print(sheet_json(sheets, roster));
  for (std::size_t index = 0; sheets.size() > 1 && index < sheets.size(); ++index) {
    print(
        fmt::format("{} {}  {}", index == roster.sheet ? '*' : ' ', index + 1, sheets[index].name));
  }
  std::vector<std::string> titles{tr("Row")};
  for (const client::RosterField field : roster.layout.columns) {
    titles.push_back(
        fmt::format("{}={}", client::column_letter(titles.size() - 1), field_keyword(field)));
  }
  titles.push_back(tr("Left out"));
  TextTable table(titles);
  for (const client::SheetRow& row : sheets[roster.sheet].rows) {
    std::vector<std::string> cells{std::to_string(row.number)};
    for (std::size_t column = 0; column < roster.layout.columns.size(); ++column)
      cells.emplace_back(row.cell(column));
    cells.push_back(row.number == roster.layout.header_row ? tr("the header")
                                                           : why_left_out(roster, row.number));
    table.add(std::move(cells));
  }
  table.print();
  for (const client::RosterProblem& problem : roster.problems) remark(problem.message);
  for (const std::string& warning : roster.warnings) remark(warning);
}

}  // namespace sakkok::cli
