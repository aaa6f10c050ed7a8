#include "base/unicode/text.h"

#include <unicode/coll.h>
#include <unicode/normalizer2.h>
#include <unicode/translit.h>
#include <unicode/uchar.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <array>
#include <memory>
#include <mutex>

#include "base/unicode/icu_support.h"

namespace sakkok {
namespace {

icu::UnicodeString normalized(const icu::UnicodeString& text,
                              const icu::Normalizer2* (*form)(UErrorCode&)) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normalizer = form(status);
  check_icu(status);
  icu::UnicodeString result = normalizer->normalize(text, status);
  check_icu(status);
  return result;
}

template <typename Visit>
void for_each_character(const icu::UnicodeString& text, Visit visit) {
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) visit(text.char32At(at));
}

bool is_invisible(UChar32 character) {
  constexpr UChar32 kEmojiJoiner = 0x200D;
  const auto type = u_charType(character);
  return type == U_CONTROL_CHAR || (type == U_FORMAT_CHAR && character != kEmojiJoiner);
}

icu::UnicodeString tidied(std::string_view text) {
  icu::UnicodeString result;
  bool space_due = false;
  for_each_character(to_icu(text), [&](UChar32 character) {
    if (u_isUWhiteSpace(character)) {
      space_due = !result.isEmpty();
    } else if (!is_invisible(character)) {
      if (space_due) result.append(u' ');
      space_due = false;
      result.append(character);
    }
  });
  return normalized(result, icu::Normalizer2::getNFCInstance);
}

// Letters of our neighbours that are not a base letter with an accent.
UChar32 without_stroke(UChar32 letter) {
  switch (letter) {
    case U'ł': return U'l';
    case U'đ': return U'd';
    case U'ø': return U'o';
    default: return letter;
  }
}

std::unique_ptr<const icu::Collator> hungarian_collator() {
  UErrorCode status = U_ZERO_ERROR;
  std::unique_ptr<icu::Collator> collator(icu::Collator::createInstance("hu", status));
  check_icu(status);
  collator->setAttribute(UCOL_NUMERIC_COLLATION, UCOL_ON, status);
  check_icu(status);
  return collator;
}

// "Иван" becomes "Ivan". Loading the rules takes a tenth of a second, so most names do without.
std::string in_latin_letters(std::string folded) {
  if (std::ranges::all_of(folded, [](unsigned char byte) { return byte < 0x80; })) return folded;
  static const std::unique_ptr<const icu::Transliterator> to_latin = [] {
    UErrorCode status = U_ZERO_ERROR;
    std::unique_ptr<icu::Transliterator> made(icu::Transliterator::createInstance(
        "Any-Latin; Latin-ASCII; Lower", UTRANS_FORWARD, status));
    check_icu(status);
    return made;
  }();
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  icu::UnicodeString text = to_icu(folded);
  to_latin->transliterate(text);
  return from_icu(text);
}

// The length of the title that the name begins with, with its dot and spaces, or 0.
std::size_t title_length(std::string_view name) {
  static constexpr std::array<std::string_view, 8> kTitles{"dr", "prof", "habil", "ifj",
                                                           "id", "özv",  "Özv",   "med"};
  constexpr std::size_t kLongest = 5;
  std::size_t end = 0;
  while (end < name.size() && end <= kLongest && name[end] != '.' && name[end] != ' ') ++end;
  if (end > kLongest || end == name.size()) return 0;
  std::string word(name.substr(0, end));
  for (char& letter : word) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  // Without its dot, any other may be a name.
  if (name[end] != '.' && word != "dr" && word != "ifj") return 0;
  if (std::ranges::find(kTitles, word) == kTitles.end()) return 0;
  const std::size_t rest = name.find_first_not_of(' ', end + 1);
  return rest == std::string_view::npos ? 0 : rest;
}

}  // namespace

bool is_valid_utf8(std::string_view text) {
  if (text.empty()) return true;
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, text.data(), static_cast<int>(text.size()), &status);
  return status != U_INVALID_CHAR_FOUND;
}

std::size_t count_characters(std::string_view text) { return to_icu(text).countChar32(); }

std::string tidy_text(std::string_view text) { return from_icu(tidied(text)); }

std::string tidy_lines(std::string_view text) {
  std::string result;
  std::size_t line_ends_due = 0;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    if (const std::string line = tidy_text(text.substr(0, end)); !line.empty()) {
      result.append(line_ends_due, '\n').append(line);
      line_ends_due = 0;
    }
    if (!result.empty()) ++line_ends_due;
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return result;
}

std::string fold_case(std::string_view text) { return from_icu(tidied(text).foldCase()); }

std::string fold_accents(std::string_view text) {
  icu::UnicodeString result;
  for_each_character(normalized(tidied(text).foldCase(), icu::Normalizer2::getNFDInstance),
                     [&](UChar32 character) {
                       if (u_charType(character) != U_NON_SPACING_MARK) {
                         result.append(without_stroke(character));
                       }
                     });
  return from_icu(result);
}

std::string login_from_name(std::string_view name) {
  std::string login;
  for (const char letter : in_latin_letters(fold_accents(name))) {
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      login += letter;
    } else if (!login.empty() && login.back() != '.' && letter != '\'') {
      login += '.';
    }
  }
  constexpr std::size_t kLongestLogin = 24;
  login.resize(std::min(login.size(), kLongestLogin));
  if (login.ends_with('.')) login.pop_back();
  return login.empty() ? "player" : login;
}

std::string_view without_titles(std::string_view name) {
  while (const std::size_t length = title_length(name)) name.remove_prefix(length);
  return name;
}

int compare_names(std::string_view left, std::string_view right) {
  static const auto collator = hungarian_collator();
  UErrorCode status = U_ZERO_ERROR;
  const std::string_view bare_left = without_titles(left);
  const std::string_view bare_right = without_titles(right);
  UCollationResult order = collator->compareUTF8(bare_left, bare_right, status);
  check_icu(status);
  if (order == UCOL_EQUAL) {
    // The namesake with no title comes first.
    order = collator->compareUTF8(left.substr(0, left.size() - bare_left.size()),
                                  right.substr(0, right.size() - bare_right.size()), status);
    check_icu(status);
  }
  return order == UCOL_EQUAL ? left.compare(right) : static_cast<int>(order);
}

}  // namespace sakkok
