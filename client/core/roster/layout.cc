#include "client/core/roster/layout.h"

#include <algorithm>
#include <set>
#include <span>

#include "base/error.h"
#include "base/translate.h"
#include "base/unicode/text.h"
#include "client/core/roster/header_row.h"
#include "client/core/roster/header_words.h"
#include "client/core/roster/words.h"

namespace sakkok::client {
namespace {

// Gives each column the meaning of its header. The cells below settle what the words leave open.
class ColumnProposer {
 public:
  ColumnProposer(const Sheet& sheet, std::size_t header)
      : header_(sheet.rows[header]),
        body_(std::span(sheet.rows).subspan(header + 1)),
        meanings_(header_meanings(header_)),
        layout_{header_.number, std::vector(sheet.width(), RosterField::Unread)} {
    meanings_.resize(layout_.columns.size());
    if (header > 0) add_upper_half(sheet.rows[header - 1]);
  }

  RosterLayout propose() && {
    for (std::size_t column = 0; column < meanings_.size(); ++column) settle(column);
    // Of two that mean the same, the plainer one is read, or else the first. An empty one comes
    // last.
    for (const bool must_be_filled : {true, false}) {
      for (const bool yielding : {false, true}) {
        for (std::size_t column = 0; column < meanings_.size(); ++column) {
          if (meanings_[column].yields == yielding && (!must_be_filled || is_filled(column)))
            take(column);
        }
      }
    }
    settle_name_parts();
    settle_partner();
    return std::move(layout_);
  }

 private:
  using enum RosterField;

  void add_upper_half(const SheetRow& above) {
    if (above.number + 1 != header_.number || above.filled_cells() < 2) return;
    for (std::size_t column = 0; column < meanings_.size(); ++column) {
      if (meanings_[column].field != Unread || above.cell(column).ends_with(':')) continue;
      meanings_[column] =
          header_meaning(fmt::format("{} {}", above.cell(column), header_.cell(column)));
    }
  }

  bool is_filled(std::size_t column) const {
    return std::ranges::any_of(body_,
                               [&](const SheetRow& row) { return !row.cell(column).empty(); });
  }

  // Of the rows that fill the column.
  template <typename Test>
  bool most_rows(std::size_t column, const Test& test) const {
    int balance = 0;
    for (const SheetRow& row : body_) {
      if (!row.cell(column).empty() && row.filled_cells() > 1) balance += test(row) ? 1 : -1;
    }
    return balance > 0;
  }

  std::size_t most_repeats(std::size_t column) const {
    std::map<std::string, std::size_t> counts;
    std::size_t most = 0;
    for (const SheetRow& row : body_) {
      if (has_letters(row.cell(column)) || row.cell(column).find_first_of(kDigitMarks) == 0) {
        most = std::max(most, ++counts[fold_case(row.cell(column))]);
      }
    }
    return most;
  }

  bool is_named(RosterField field) const {
    return std::ranges::any_of(meanings_, [&](const HeaderMeaning& meaning) {
      return meaning.field == field && !meaning.is_team;
    });
  }

  void settle(std::size_t column) {
    HeaderMeaning& meaning = meanings_[column];
    const auto has_address = [&](const SheetRow& row) {
      return row.cell(column).find('@') != std::string_view::npos;
    };
    // So Google Forms heads the sender's address.
    if (meaning.field == Login && most_rows(column, has_address)) meaning = {Mail, true};
    if (meaning.is_team && (is_named(Partner) || (is_named(Club) && most_repeats(column) == 2))) {
      meaning = {Pair, true};
    }
  }

  void take(std::size_t column) {
    const RosterField field = meanings_[column].field;
    const bool adds_given_name =
        field == GivenName && std::ranges::count(meanings_, FamilyName, &HeaderMeaning::field) <= 1;
    if (adds_given_name || !layout_.column_of(field)) layout_.columns[column] = field;
  }

  void drop(RosterField field) { std::ranges::replace(layout_.columns, field, Unread); }

  bool is_part_of(std::size_t part, std::size_t whole) const {
    return most_rows(part, [&](const SheetRow& row) {
      const std::vector<std::string> words = plain_words(row.cell(whole));
      const std::vector<std::string> wanted = plain_words(row.cell(part));
      return words.size() > wanted.size() &&
             std::search(words.begin(), words.end(), wanted.begin(), wanted.end()) != words.end();
    });
  }

  bool has_single_words(std::size_t column) const {
    return most_rows(column, [&](const SheetRow& row) {
      const std::string name = without_list_marks(without_titles(row.cell(column)), false);
      return has_letters(name) && name.find(' ') == std::string::npos;
    });
  }

  // "Name" may be the whole name, or either half of it.
  void settle_name_parts() {
    const std::optional<std::size_t> name = layout_.column_of(Name);
    if (!name) return;
    const std::optional<std::size_t> family = layout_.column_of(FamilyName);
    const std::optional<std::size_t> given = layout_.column_of(GivenName);
    const std::size_t next = *name + 1;
    if (family && !is_filled(*name)) {
      drop(Name);
    } else if (family && !given && !is_part_of(*family, *name) && has_single_words(*name)) {
      layout_.columns[*name] = GivenName;
    } else if (family || (given && is_part_of(*given, *name))) {
      drop(FamilyName);
      drop(GivenName);
    } else if (given) {
      layout_.columns[*name] = FamilyName;
    } else if (next < meanings_.size() && header_.cell(next).empty() &&
               layout_.columns[next] == Unread && has_single_words(*name) &&
               most_rows(next, [&](const SheetRow& row) { return has_letters(row.cell(next)); })) {
      // One header over two columns.
      layout_.columns[*name] = FamilyName;
      layout_.columns[next] = GivenName;
    }
    const std::optional<std::size_t> prefix = layout_.column_of(NamePrefix);
    if (prefix && is_part_of(*prefix, *name)) drop(NamePrefix);
  }

  // A Partner column may also hold a word that partners share, or name players of other rows.
  void settle_partner() {
    const std::optional<std::size_t> partner = layout_.column_of(Partner);
    if (!partner) return;
    std::set<std::string> names;
    for (const SheetRow& row : body_) names.insert(fold_accents(name_in_row(row, layout_)));
    const bool names_others = std::ranges::any_of(body_, [&](const SheetRow& row) {
      const std::string name(row.cell(*partner));
      return has_letters(name) && names.contains(fold_accents(without_name_comma(name)));
    });
    const bool has_full_names = most_rows(*partner, [&](const SheetRow& row) {
      return !has_letters(row.cell(*partner))
                 ? row.cell(*partner).find_first_of(kDigitMarks) != 0
                 : row.cell(*partner).find(' ') != std::string_view::npos;
    });
    if (names_others || most_repeats(*partner) > 1 || !has_full_names) {
      layout_.columns[*partner] = layout_.column_of(Pair) ? Unread : Pair;
    }
  }

  const SheetRow& header_;
  std::span<const SheetRow> body_;
  std::vector<HeaderMeaning> meanings_;
  RosterLayout layout_;
};

// Its comma has split "Bodzás, Ernő".
bool has_split_names(const Sheet& sheet) {
  return sheet.separator == ',' && sheet.width() == 2 &&
         std::ranges::all_of(sheet.rows, [](const SheetRow& row) {
           const std::string family = without_list_marks(row.cell(0), true);
           return row.filled_cells() == 1 ||
                  (has_letters(family) && family.find(' ') == std::string::npos &&
                   has_letters(row.cell(1)) &&
                   row.cell(1).find_first_of("0123456789@") == std::string_view::npos);
         });
}

// Names alone, perhaps after their numbers. Any other column could be a given name, a club, a year
// of birth...
RosterLayout layout_from_contents(const Sheet& sheet) {
  constexpr std::size_t kLongestOrdinal = 3;
  RosterLayout layout{.columns = std::vector(sheet.width(), RosterField::Unread)};
  std::set<std::size_t> filled;
  for (const SheetRow& row : sheet.rows) {
    if (row.filled_cells() == 1 && looks_like_heading(row.first_text())) continue;
    if (is_total_or_comment(row.first_text())) continue;
    bool is_before_words = true;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      const std::string& cell = row.cells[column];
      const bool is_mark =
          !has_letters(cell) &&
          count_characters(cell) - (cell.ends_with('.') ? 1 : 0) <= kLongestOrdinal;
      if (cell.empty() || (is_mark && is_before_words)) continue;
      is_before_words = false;
      filled.insert(column);
    }
  }
  if (filled.size() == 1) layout.columns[*filled.begin()] = RosterField::Name;
  if (layout.columns.size() == 1) layout.columns[0] = RosterField::Name;
  if (filled.size() == 2 && has_split_names(sheet))
    layout.columns = {RosterField::FamilyName, RosterField::GivenName};
  return layout;
}

void apply_chosen_columns(const std::map<std::size_t, RosterField>& chosen, RosterLayout& layout) {
  std::set<RosterField> taken;
  for (const auto& [column, field] : chosen) {
    if (column >= layout.columns.size()) {
      throw Error(Cause::BadInput, tr("The sheet has no column {}.", column_letter(column)));
    }
    if (may_fill_several_columns(field)) continue;
    if (!taken.insert(field).second) {
      throw Error(Cause::BadInput, tr("Only one column can be \"{}\".", field_caption(field)));
    }
    std::ranges::replace(layout.columns, field, RosterField::Unread);
    if (field != RosterField::Name) continue;
    // The whole name takes the place of the parts that were proposed.
    std::ranges::replace(layout.columns, RosterField::FamilyName, RosterField::Unread);
    std::ranges::replace(layout.columns, RosterField::GivenName, RosterField::Unread);
  }
  for (const auto& [column, field] : chosen) layout.columns[column] = field;
}

}  // namespace

RosterLayout find_layout(const Sheet& sheet, const RosterChoices& choices) {
  std::optional<std::size_t> header;
  if (!choices.header_row) {
    header = find_header(sheet);
  } else if (*choices.header_row != 0) {
    header = sheet.existing_row(*choices.header_row);
  }
  RosterLayout layout =
      header ? ColumnProposer(sheet, *header).propose() : layout_from_contents(sheet);
  if (header && layout.columns.size() == 1) layout.columns[0] = RosterField::Name;
  apply_chosen_columns(choices.columns, layout);
  return layout;
}

std::string name_in_row(const SheetRow& row, const RosterLayout& layout) {
  using enum RosterField;
  const bool is_bare = layout.header_row == 0 || layout.columns.size() == 1;
  std::string name;
  for (const RosterField part : {NamePrefix, FamilyName, Name, GivenName}) {
    for (std::size_t column = 0; column < layout.columns.size(); ++column) {
      if (layout.columns[column] != part || is_dash(row.cell(column))) continue;
      name += (name.empty() ? "" : " ") + without_list_marks(row.cell(column), is_bare);
    }
  }
  return without_name_comma(name);
}

}  // namespace sakkok::client
