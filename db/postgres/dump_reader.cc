#include "db/postgres/dump_reader.h"

#include <algorithm>

#include "base/numbers.h"
#include "base/translate.h"
#include "base/unicode/text.h"
#include "db/postgres/dump_text.h"
#include "db/postgres/migrations.h"

namespace sakkok::db {
namespace {

std::vector<std::string_view> split_at(std::string_view text, std::string_view separator) {
  constexpr std::size_t kMostColumns = 1600;
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    if (parts.size() == kMostColumns) refuse_damaged_dump();
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + separator.size());
  }
  parts.push_back(text);
  return parts;
}

// Leaves what stands between the two, if the text has that form.
bool strip_frame(std::string_view& text, std::string_view start, std::string_view end) {
  if (!text.starts_with(start) || !text.substr(start.size()).ends_with(end)) return false;
  text = text.substr(start.size(), text.size() - start.size() - end.size());
  return true;
}

// Without its schema and its quotes.
std::string bare_name(std::string_view name) {
  constexpr std::size_t kLongestName = 63;
  name.remove_prefix(name.rfind('.') + 1);
  strip_frame(name, "\"", "\"");
  if (name.size() > kLongestName) refuse_damaged_dump();
  return std::string(name);
}

DumpedTable parse_table(std::string_view heading) {
  const std::size_t name_end = std::min(heading.find(" ("), heading.size());
  DumpedTable table{bare_name(heading.substr(0, name_end))};
  if (std::string_view columns = heading.substr(name_end); strip_frame(columns, " (", ")")) {
    for (const std::string_view column : split_at(columns, ", "))
      table.columns.push_back(bare_name(column));
  }
  return table;
}

DumpedSequence parse_sequence(std::string_view arguments) {
  std::vector<std::string_view> parts = split_at(arguments, ", ");
  if (parts.size() != 3 || !strip_frame(parts[0], "'", "'")) refuse_damaged_dump();
  const auto value = to_number<std::int64_t>(parts[1]);
  if (!value) refuse_damaged_dump();
  return {bare_name(parts[0]), *value, parts[2] == "true"};
}

// For a one-line text that is shown to the user. COPY escapes nothing in it but a backslash.
std::string shown_cell(const DumpedTable& table, std::string_view row, std::string_view column) {
  constexpr std::size_t kLongestShown = 1000;
  const std::vector<std::string_view> cells = split_at(row, "\t");
  const std::size_t index = std::ranges::find(table.columns, column) - table.columns.begin();
  if (index >= cells.size() || cells[index].size() > kLongestShown || !is_valid_utf8(cells[index]))
    refuse_damaged_dump();
  std::string text(cells[index]);
  for (std::size_t at = 0; (at = text.find("\\\\", at)) != std::string::npos;) text.erase(++at, 1);
  return text;
}

}  // namespace

void read_dump(const std::filesystem::path& file, const DumpHandlers& handlers) {
  bool in_table = false;
  read_dump_lines(file, [&](std::string_view line) {
    if (in_table) {
      in_table = line != "\\.";
      in_table ? handlers.row(line) : handlers.end_table();
    } else if (strip_frame(line, "COPY ", " FROM stdin;")) {
      in_table = true;
      handlers.begin_table(parse_table(line));
    } else if (strip_frame(line, "SELECT pg_catalog.setval(", ");")) {
      handlers.sequence(parse_sequence(line));
    } else if (!line.empty()) {
      throw Error(Cause::BadInput, tr("Its database holds commands that no backup has."));
    }
  });
  if (in_table) refuse_damaged_dump();
}

DumpSummary summarise_dump(const std::filesystem::path& file) {
  DumpSummary summary;
  DumpedTable table;
  int migrations = 0;
  const auto note_row = [&](std::string_view row) {
    // Those who were merged, removed or made anonymous have no login, and are no members.
    if (table.name == "accounts" && shown_cell(table, row, "login") != "\\N") ++summary.accounts;
    if (table.name == "club") summary.club_name = shown_cell(table, row, "name");
    if (table.name != "migrations") return;
    const int number = to_number<int>(shown_cell(table, row, "number")).value_or(0);
    refuse_newer_migration(number, shown_cell(table, row, "name"),
                           shown_cell(table, row, "release"));
    summary.schema_version = std::max(summary.schema_version, number);
    ++migrations;
  };
  read_dump(file, {.begin_table = [&](const DumpedTable& next) { table = next; }, .row = note_row});
  if (migrations == 0 || migrations != summary.schema_version) {
    throw Error(Cause::BadInput, tr("Its database is not a club's."));
  }
  return summary;
}

}  // namespace sakkok::db
