#include "client/core/roster/entries.h"

#include <algorithm>
#include <array>
#include <map>

#include "base/error.h"
#include "base/translate.h"
#include "base/unicode/text.h"
#include "client/core/roster/details.h"
#include "client/core/roster/header_words.h"
#include "client/core/roster/layout.h"
#include "client/core/roster/partners.h"
#include "client/core/roster/rating.h"
#include "client/core/roster/words.h"

namespace sakkok::client {
namespace {

// What is left of accented letters after a trip through the wrong code page.
bool has_spoilt_accents(std::string_view text) {
  constexpr std::array kTraces{"\uFFFD", "‚",  "‹",  "Ã©", "Ã¡", "Å‘", "Ă©", "Ăˇ", "Ăł", "Ă¶", "Ăş",
                               "ĂĽ",     "Ĺ‘", "Ĺ±", "Ă‰", "ĂŤ", "Ă“", "Ă–", "Ăš", "Ăś", "Ĺ°"};
  return std::ranges::any_of(
      kTraces, [&](std::string_view trace) { return text.find(trace) != std::string_view::npos; });
}

bool known_to_be_two(const RosterEntry& left, const RosterEntry& right) {
  const auto differ = []<typename Value>(const Value& one, const Value& other) {
    return one != Value{} && other != Value{} && one != other;
  };
  return differ(left.birth_year, right.birth_year) || differ(left.sex, right.sex) ||
         differ(left.login, right.login) || differ(fold_case(left.club), fold_case(right.club)) ||
         differ(fold_case(left.mail), fold_case(right.mail));
}

class EntryReader {
 public:
  EntryReader(const Sheet& sheet, Roster& roster)
      : sheet_(sheet),
        roster_(roster),
        layout_(roster.layout),
        header_(sheet.index_of_row(layout_.header_row)),
        letter_f_(sex_of_letter_f(sheet, layout_)) {
    for (const SheetRow& row : sheet.rows) {
      if (row.number != layout_.header_row && !roster.left_out.contains(row.number))
        rows_.push_back(&row);
    }
  }

  void read() {
    for (const SheetRow* row : rows_) read_row(*row);
    check_namesakes_and_logins();
    warn_of_odd_names();
    label_pairs(roster_);
  }

 private:
  std::string field(const SheetRow& row, RosterField which) const {
    const std::optional<std::size_t> column = layout_.column_of(which);
    return std::string(column && !is_dash(row.cell(*column)) ? row.cell(*column) : "");
  }

  void read_row(const SheetRow& row) {
    RosterEntry entry{.row = row.number,
                      .name = name_in_row(row, layout_),
                      .club = field(row, RosterField::Club),
                      .pair = field(row, RosterField::Pair),
                      .login = fold_case(field(row, RosterField::Login))};
    RosterEntry partner{
        .row = row.number,
        .name = without_name_comma(without_list_marks(field(row, RosterField::Partner), false))};
    try {
      if (row.number == sheet_.row_of_open_quote) {
        throw Error(Cause::BadInput, tr("A quotation mark is opened and never closed."));
      }
      check_width(row);
      check_is_no_header(row);
      check_texts(entry);
      if (!partner.name.empty()) check_texts(partner);
      entry.rating = parse_rating(field(row, RosterField::Rating));
      read_details(row, entry);
    } catch (const Error& error) {
      roster_.add_problem(row.number, error.what());
    }
    if (row.is_hidden)
      roster_.add_warning(row.number, tr("It is hidden in the workbook, but it is read."));
    if (!partner.name.empty() && entry.pair.empty()) {
      partner.pair = entry.name;
      entry.pair = partner.name;
    } else {
      partner.pair = entry.pair;
    }
    add(std::move(entry));
    if (!partner.name.empty()) add(std::move(partner));
  }

  void add(RosterEntry entry) {
    if (roster_.entries.size() == kMaxRosterPlayers) {
      throw Error(Cause::TooMuch, tr("The roster has more than {} players.", kMaxRosterPlayers));
    }
    roster_.entries.push_back(std::move(entry));
  }

  // They are optional, so one that cannot be read keeps nobody out.
  void read_details(const SheetRow& row, RosterEntry& entry) {
    const auto read_cell = [&](RosterField which, auto& detail, const auto& parse) {
      try {
        detail = parse(field(row, which));
      } catch (const Error& error) {
        roster_.add_warning(row.number, error.what());
      }
    };
    read_cell(RosterField::BirthYear, entry.birth_year, birth_year_in_cell);
    read_cell(RosterField::Mail, entry.mail, mail_in_cell);
    read_cell(RosterField::Sex, entry.sex,
              [&](std::string_view text) { return sex_in_cell(text, letter_f_); });
  }

  // The header of a second table, whose columns are in another order.
  static void check_is_no_header(const SheetRow& row) {
    bool has_name = false;
    int known = 0;
    for (const std::string& cell : row.cells) {
      const HeaderMeaning meaning = header_meaning(cell);
      has_name = has_name || (is_name_part(meaning.field) && !meaning.yields);
      known += meaning.field == RosterField::Unread ? 0 : 1;
    }
    if (has_name && known > 1) {
      throw Error(Cause::BadInput, tr("This is the header of another table. Import one table at a "
                                      "time, and leave the other's rows out."));
    }
  }

  // An unquoted decimal comma in a comma-separated file pushes the later cells to the right.
  void check_width(const SheetRow& row) const {
    if (sheet_.separator != ',' || !header_) return;
    // Extra cells that are empty do no harm if the first and the last row have them too.
    const std::size_t usual_width =
        std::min(rows_.front()->cells.size(), rows_.back()->cells.size());
    for (auto at = sheet_.rows[*header_].cells.size(); at < row.cells.size(); ++at) {
      if (!row.cells[at].empty() || at >= usual_width) {
        throw Error(Cause::BadInput, tr("It has more cells than the header row. Put quotation "
                                        "marks around a value that holds a comma."));
      }
    }
  }

  static void check_texts(const RosterEntry& entry) {
    if (entry.name.empty()) throw Error(Cause::BadInput, tr("The name is missing."));
    if (is_only_marks(entry.name) || entry.name.starts_with('#')) {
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

  void check_namesakes_and_logins() {
    std::map<std::string, std::vector<const RosterEntry*>> by_name;
    std::map<std::string, int> logins;
    for (const RosterEntry& entry : roster_.entries) {
      auto& namesakes = by_name[fold_case(entry.name)];
      if (!namesakes.empty() && !entry.name.empty()) check_namesake(entry, namesakes);
      namesakes.push_back(&entry);
      const int first_row = logins.emplace(entry.login, entry.row).first->second;
      if (first_row != entry.row && !entry.login.empty()) {
        roster_.add_problem(entry.row,
                            tr("The login {0} is also in row {1}.", entry.login, first_row));
      }
    }
  }

  void check_namesake(const RosterEntry& entry, const std::vector<const RosterEntry*>& earlier) {
    for (const RosterEntry* other : earlier) {
      if (known_to_be_two(entry, *other)) continue;
      return roster_.add_problem(
          entry.row, tr("{0} is also in row {1}. Leave one of them out, or tell them apart by a "
                        "club or a year of birth.",
                        entry.name, other->row));
    }
    roster_.add_warning(entry.row, tr("{0} is also in row {1}. They are taken as two people.",
                                      entry.name, earlier.front()->row));
  }

  // Such a row may be a heading, or a whole line of a table that has no separators.
  void warn_of_odd_names() {
    const auto is_usual = [](const RosterEntry& entry) {
      return looks_like_name(entry.name.substr(0, entry.name.find(" (")));
    };
    const bool most_are_usual =
        std::ranges::count_if(roster_.entries, is_usual) * 2 > std::ssize(roster_.entries);
    for (const RosterEntry& entry : roster_.entries) {
      const bool holds_number = entry.name.find_first_of(kDigitMarks) < entry.name.rfind(' ') &&
                                entry.name.find(' ') != entry.name.rfind(' ');
      if (has_letters(entry.name) && !is_usual(entry) && (most_are_usual || holds_number)) {
        roster_.add_warning(
            entry.row,
            tr("\"{}\" is taken as a player, but does not look like a name.", entry.name));
      }
    }
  }

  const Sheet& sheet_;
  Roster& roster_;
  const RosterLayout& layout_;
  std::optional<std::size_t> header_;
  RosterSex letter_f_;
  std::vector<const SheetRow*> rows_;
};

}  // namespace

void read_entries(const Sheet& sheet, Roster& roster) { EntryReader(sheet, roster).read(); }

}  // namespace sakkok::client
