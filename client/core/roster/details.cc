#include "client/core/roster/details.h"

#include <algorithm>

#include "base/error.h"
#include "base/mail_address.h"
#include "base/numbers.h"
#include "base/translate.h"
#include "base/unicode/text.h"
#include "client/core/roster/words.h"

namespace sakkok::client {
namespace {

constexpr int kFirstBirthYear = 1900;
constexpr int kLastBirthYear = 2099;

std::string joined_words(std::string_view text) {
  std::string key;
  for (const std::string& word : plain_words(text)) key += word;
  return key;
}

bool says_nothing(std::string_view text) {
  const std::string key = joined_words(text);
  return key.find_first_not_of('0') == std::string::npos ||
         is_listed(key, " na null none nincs ismeretlen unknown anonymous nevtelen ");
}

// A date that has lost its format is the count of days since 1900. Five digits reach from 1927.
int year_of_day_count(int days) {
  constexpr int kDaysInFourYears = 1461;
  return kFirstBirthYear + (days - 1) * 4 / kDaysInFourYears;
}

}  // namespace

int birth_year_in_cell(std::string_view text) {
  if (says_nothing(text)) return 0;
  std::vector<int> years;
  std::string whole(text);
  std::erase(whole, ' ');
  const std::optional<int> alone = to_number<int>(whole);
  for (std::size_t at = 0; (at = text.find_first_of(kDigitMarks, at)) != std::string_view::npos;) {
    const std::string_view digits = text.substr(at, text.find_first_not_of(kDigitMarks, at) - at);
    if (digits.size() == 4 || digits.size() == 8)
      years.push_back(to_number<int>(digits.substr(0, 4)).value_or(0));
    at += digits.size();
  }
  if (alone && years.empty() && whole.size() == 4) years.push_back(*alone);
  if (alone && whole.size() == 5 && text.size() == 5) years.push_back(year_of_day_count(*alone));
  if (years.size() == 1 && years[0] >= kFirstBirthYear && years[0] <= kLastBirthYear)
    return years[0];
  throw Error(Cause::BadInput,
              tr("\"{}\" has no year of birth in four digits, so none is read.", text));
}

std::string mail_in_cell(std::string_view text) {
  constexpr std::size_t kLongestAddress = 254;
  if (says_nothing(text)) return {};
  std::string_view address = text;
  // As a mail program copies it: Kiss Anna <anna@example.org>
  if (const std::size_t open = text.find('<');
      open != std::string_view::npos && text.ends_with('>')) {
    address = text.substr(open + 1, text.size() - open - 2);
  }
  if (address.starts_with("mailto:")) address.remove_prefix(address.find(':') + 1);
  if (is_mail_address(address) && address.size() <= kLongestAddress) return std::string(address);
  throw Error(Cause::BadInput, tr("\"{}\" is not one mail address, so none is read.", text));
}

RosterSex sex_of_letter_f(const Sheet& sheet, const RosterLayout& layout) {
  const std::optional<std::size_t> column = layout.column_of(RosterField::Sex);
  if (!column) return RosterSex::Unknown;
  bool has_women = false;
  bool has_men = false;
  bool has_english_header = false;
  for (const SheetRow& row : sheet.rows) {
    const std::string key = joined_words(row.cell(*column));
    if (row.number == layout.header_row) has_english_header = is_listed(key, " sex gender ");
    if (row.number <= layout.header_row) continue;
    has_women = has_women || is_listed(key, " n l no lany ");
    has_men = has_men || is_listed(key, " m male ");
  }
  if (has_women != has_men) return has_men ? RosterSex::Female : RosterSex::Male;
  return has_english_header && !has_women ? RosterSex::Female : RosterSex::Unknown;
}

RosterSex sex_in_cell(std::string_view text, RosterSex letter_f) {
  if (says_nothing(text)) return RosterSex::Unknown;
  const std::string key = joined_words(text);
  if (is_listed(key, " n l w no noi lany leany female woman women girl ")) return RosterSex::Female;
  if (is_listed(key, " m ffi ferfi fiu male man men boy ")) return RosterSex::Male;
  if (key != "f")
    throw Error(Cause::BadInput, tr("\"{}\" is neither female nor male, so no sex is read.", text));
  if (letter_f != RosterSex::Unknown) return letter_f;
  throw Error(
      Cause::BadInput,
      tr("\"{}\" may be \"female\" or \"férfi\", so no sex is read. Write the word out.", text));
}

}  // namespace sakkok::client
