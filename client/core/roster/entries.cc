#include "client/core/roster/entries.h"

#include <algorithm>
#include <array>
#include <map>

#include "base/error.h"
#include "base/translate.h"
#include "base/unicode/text.h"
#include "client/core/roster/layout.h"
#include "client/core/roster/rating.h"

namespace sakkok::client {
namespace {

// What is left of accented letters after a trip through the wrong code page.
bool has_spoilt_accents(std::string_view text) {
  constexpr std::array kTraces{"\uFFFD", "‚",  "‹",  "Ã©", "Ã¡", "Å‘", "Ă©", "Ăˇ", "Ăł", "Ă¶", "Ăş",
                               "ĂĽ",     "Ĺ‘", "Ĺ±", "Ă‰", "ĂŤ", "Ă“", "Ă–", "Ăš", "Ăś", "Ĺ°"};
  return std::ranges::any_of(
      kTraces, [&](std::string_view trace) { return text.find(trace) != std::string_view::npos; });
}

bool is_total_or_comment(std::string_view cell) {
  const std::string text = fold_accents(cell);
  const std::string word = text.substr(0, text.find_first_of(" :"));
  return word == "#" || word == "total" || word == "osszesen" || word == "letszam";
}

// "12. Kiss Anna" or "12) Kiss Anna".
std::string without_ordinal(const std::string& name) {
  const std::size_t digits = name.find_first_not_of("0123456789");
  if (digits == 0 || digits == std::string::npos) return name;
  return name[digits] == '.' || name[digits] == ')' ? tidy_text(name.substr(digits + 1)) : name;
}

class EntryReader {
 public:
  explicit EntryReader(const Sheet& sheet) : sheet_(sheet), layout_(find_layout(sheet)) {}

  Roster read() && {
    roster_.notes = layout_.notes;
    if (sheet_.row_of_open_quote != 0) {
      report(sheet_.row_of_open_quote, tr("A quotation mark is opened and never closed."));
    }
    for (std::size_t index = layout_.first_player; index < sheet_.rows.size(); ++index) {
      if (holds_a_player(sheet_.rows[index])) read_row(sheet_.rows[index]);
    }
    check_unique_names_and_logins();
    label_partners();
    check_pairs();
    std::ranges::stable_sort(roster_.problems, {}, &RosterProblem::row);
    return std::move(roster_);
  }

 private:
  void report(int row, const std::string& cause) {
    roster_.problems.push_back({row, tr("Row {0}: {1}", row, cause)});
  }

  std::string field(const SheetRow& row, RosterField which) const {
    const auto column = layout_.columns.find(which);
    return std::string(column == layout_.columns.end() ? "" : row.cell(column->second));
  }

  bool holds_a_player(const SheetRow& row) {
    if (layout_.header && row.cells == sheet_.rows[*layout_.header].cells) return false;
    if (is_total_or_comment(*std::ranges::find_if_not(row.cells, &std::string::empty))) {
      roster_.notes.push_back(tr("Row {} is taken as a total or a comment.", row.number));
      return false;
    }
    return std::ranges::any_of(
        layout_.columns, [&](const auto& column) { return !row.cell(column.second).empty(); });
  }

  void read_row(const SheetRow& row) {
    if (roster_.entries.size() == kMaxRosterPlayers) {
      throw Error(Cause::TooMuch, tr("The roster has more than {} players.", kMaxRosterPlayers));
    }
    const std::string name = field(row, RosterField::FamilyName) + " " +
                             field(row, RosterField::Name) + " " +
                             field(row, RosterField::GivenName);
    RosterEntry entry{.row = row.number,
                      .name = without_ordinal(tidy_text(name)),
                      .club = field(row, RosterField::Club),
                      .pair = field(row, RosterField::Pair),
                      .login = fold_case(field(row, RosterField::Login))};
    if (entry.pair == "-" || entry.pair == "–") entry.pair.clear();
    try {
      check_width(row);
      check_texts(entry);
      entry.rating = parse_rating(field(row, RosterField::Rating));
    } catch (const Error& error) {
      report(row.number, error.what());
    }
    roster_.entries.push_back(std::move(entry));
  }

  // An unquoted decimal comma in a comma-separated file pushes the later cells to the right.
  void check_width(const SheetRow& row) const {
    if (sheet_.separator != ',' || !layout_.header) return;
    // Extra cells that are empty do no harm if the first and the last row have them too.
    const std::size_t usual_width =
        std::min(sheet_.rows[layout_.first_player].cells.size(), sheet_.rows.back().cells.size());
    for (auto at = sheet_.rows[*layout_.header].cells.size(); at < row.cells.size(); ++at) {
      if (!row.cells[at].empty() || at >= usual_width) {
        throw Error(Cause::BadInput, tr("It has more cells than the header row. Put quotation "
                                        "marks around a value that holds a comma."));
      }
    }
  }

  static void check_texts(const RosterEntry& entry) {
    if (entry.name.empty()) throw Error(Cause::BadInput, tr("The name is missing."));
    if (entry.name.find_first_not_of("0123456789.,-?!`*_= ") == std::string::npos ||
        entry.name.starts_with('#')) {
      throw Error(Cause::BadInput, tr("\"{}\" is not a name.", entry.name));
    }
    for (const std::string& text : {entry.name, entry.club, entry.pair, entry.login}) {
      if (count_characters(text) > kMaxRosterFieldLength) {
        throw Error(Cause::BadInput,
                    tr("A cell is longer than {} characters.", kMaxRosterFieldLength));
      }
      if (has_spoilt_accents(text)) {
        throw Error(Cause::BadInput, tr("The accents of \"{}\" are spoilt. Retype them, or save "
                                        "the original as XLSX.",
                                        text));
      }
    }
  }

  void check_unique_names_and_logins() {
    std::map<std::string, int> logins;
    for (RosterEntry& entry : roster_.entries) {
      const RosterEntry* first = by_name_.emplace(fold_case(entry.name), &entry).first->second;
      if (first != &entry && !entry.name.empty()) {
        report(entry.row, tr("{0} is also in row {1}. Delete one of them, or tell them apart, for "
                             "example by a year of birth.",
                             entry.name, first->row));
      }
      const int first_row = logins.emplace(entry.login, entry.row).first->second;
      if (first_row != entry.row && !entry.login.empty()) {
        report(entry.row, tr("The login {0} is also in row {1}.", entry.login, first_row));
      }
    }
  }

  // Where the pair column names the partner, both get the name of the upper one as their label.
  void label_partners() {
    for (RosterEntry& entry : roster_.entries) {
      const auto named = by_name_.find(fold_case(entry.pair));
      if (entry.pair.empty() || named == by_name_.end() || named->second == &entry) continue;
      RosterEntry& partner = *named->second;
      const std::string answer = fold_case(partner.pair);
      if (answer == fold_case(partner.name)) continue;
      if (answer.empty() || answer == fold_case(entry.name)) {
        entry.pair = partner.pair = entry.row < partner.row ? entry.name : partner.name;
      } else {
        report(entry.row,
               tr("The partner, {0}, is in another pair in row {1}.", partner.name, partner.row));
      }
    }
  }

  void check_pairs() {
    std::map<std::string, std::vector<const RosterEntry*>> pairs;
    for (RosterEntry& entry : roster_.entries) {
      if (entry.pair.empty()) continue;
      auto& members = pairs[fold_case(entry.pair)];
      members.push_back(&entry);
      entry.pair = members.front()->pair;
      if (members.size() > 2) {
        report(entry.row, tr("The pair \"{0}\" already has two players, in rows {1} and {2}.",
                             entry.pair, members[0]->row, members[1]->row));
      }
    }
  }

  const Sheet& sheet_;
  RosterLayout layout_;
  Roster roster_;
  std::map<std::string, RosterEntry*> by_name_;
};

}  // namespace

Roster read_entries(const Sheet& sheet) { return EntryReader(sheet).read(); }

}  // namespace sakkok::client
