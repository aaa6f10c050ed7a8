#include "client/core/roster/words.h"

#include <algorithm>
#include <array>

#include "base/unicode/text.h"

namespace sakkok::client {
namespace {

constexpr std::size_t kMostWordsInName = 6;

bool is_digit_mark(char mark) { return mark >= '0' && mark <= '9'; }

// The size of the UTF-8 character that begins so.
std::size_t character_size(char first) {
  const auto byte = static_cast<unsigned char>(first);
  return byte < 0xC0 ? 1 : byte < 0xE0 ? 2 : byte < 0xF0 ? 3 : 4;
}

// Beyond ASCII, the blocks of punctuation, bullets, symbols and emoji begin with these four bytes.
// Word's bullets come through the clipboard as private characters.
bool starts_with_letter(std::string_view text) {
  if (text.empty()) return false;
  const auto byte = static_cast<unsigned char>(text.front());
  if (byte < 0x80) return (byte | 0x20U) >= 'a' && (byte | 0x20U) <= 'z';
  return byte > 0xC2 && byte != 0xE2 && byte != 0xEF && !text.starts_with("\xF0\x9F");
}

// "12. ", "12) ", "(12) ", "#12 ", "12 - " or "12 ".
std::size_t size_of_ordinal(std::string_view name) {
  const std::size_t start = name.starts_with('(') || name.starts_with('#') ? 1 : 0;
  const std::size_t end = name.find_first_not_of(kDigitMarks, start);
  if (end == start || end == std::string_view::npos) return 0;
  const std::size_t rest = std::min(name.find_first_not_of(".):/", end), name.size());
  if (rest > end) return rest;
  const std::string_view after = name.substr(end + 1);
  const bool goes_on =
      starts_with_letter(after) || after.starts_with("- ") || after.starts_with("– ");
  return name[end] == ' ' && goes_on ? end : 0;
}

std::size_t size_of_list_mark(std::string_view name, bool in_bare_list) {
  constexpr std::array kBullets{"•", "·", "◦",      "‣",      "⁃",   "▪",   "■",  "□", "●",
                                "○", "►", "➢",      "→",      "✓",   "✔",   "✅",  "☐", "☑",
                                "–", "—", "\uF0B7", "\uF0A7", "[ ]", "[x]", "[X]"};
  for (const std::string_view bullet : kBullets) {
    if (name.starts_with(bullet)) return bullet.size();
  }
  if (name.size() < 3) return 0;
  if (name.find_first_of("-*+>") == 0) {
    return name[1] == ' ' || (in_bare_list && starts_with_letter(name.substr(1))) ? 1 : 0;
  }
  if (starts_with_letter(name) && name[1] == ')') return 2;
  return size_of_ordinal(name);
}

bool is_heading_word(const std::string& word) {
  constexpr std::string_view kWords =
      " felnott felnottek ifjusagi ifjusagiak ifi ifik junior juniorok juniors senior seniorok "
      "seniors szenior szeniorok gyerekek gyermekek gyermek diakok fiuk lanyok nok noi ferfiak "
      "ferfi "
      "also felso alsosok felsosok tagozat kezdok haladok amator amatorok tartalek tartalekok "
      "varolista vendegek tagok parok parosok egyeni nyilt lista nevek adults youth children boys "
      "girls men women ladies guests members reserves reserve waiting list open group section "
      "category names pairs final starting rank ranking page oldal vege end fo ";
  return is_listed(word, kWords);
}

// In many titles and in nobody's name.
bool is_title_word(const std::string& word) {
  constexpr std::array kStems{"bajnoksag", "nevsor",       "nevezes",    "nevezok",
                              "nevezett",  "versenyzok",   "resztvevok", "jatekosok",
                              "jelentkez", "indulok",      "csoport",    "kategoria",
                              "rajtlista", "championship", "tournament"};
  return is_listed(word,
                   " verseny versenye roster entries entrants participants players report export "
                   "exported ") ||
         word.ends_with("verseny") || std::ranges::any_of(kStems, [&](const char* stem) {
           return word.find(stem) != std::string::npos;
         });
}

}  // namespace

std::vector<std::string> plain_words(std::string_view text) {
  const std::string folded = fold_accents(text);
  std::vector<std::string> words(1);
  for (std::size_t at = 0; at < folded.size(); at += character_size(folded[at])) {
    if (is_digit_mark(folded[at]) || starts_with_letter(std::string_view(folded).substr(at))) {
      words.back().append(folded, at, character_size(folded[at]));
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

bool is_listed(std::string_view word, std::string_view list) {
  return !word.empty() && list.find(" " + std::string(word) + " ") != std::string_view::npos;
}

bool has_letters(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); at += character_size(text[at])) {
    if (starts_with_letter(text.substr(at))) return true;
  }
  return false;
}

bool is_dash(std::string_view text) {
  return text.empty() || text == "-" || text == "--" || text == "–" || text == "—";
}

bool is_only_marks(std::string_view text) {
  return text.find_first_not_of("0123456789.,:-?!`*_= ") == std::string_view::npos;
}

std::string without_list_marks(std::string_view name, bool in_bare_list) {
  if (!has_letters(name)) return std::string(name);
  while (const std::size_t size = size_of_list_mark(name, in_bare_list)) {
    name.remove_prefix(std::min(name.find_first_not_of(' ', size), name.size()));
  }
  return std::string(name.substr(0, name.find_last_not_of(",; ") + 1));
}

std::string without_name_comma(const std::string& name) {
  const std::size_t comma = name.find(',');
  if (comma == std::string::npos || name.find_first_of(kDigitMarks) != std::string::npos)
    return name;
  const auto own_words = [](std::string_view part) {
    return std::ranges::count_if(plain_words(part), [](const std::string& word) {
      return !is_listed(word, " dr prof phd ifj id ifjabb idosebb jr sr ii iii ");
    });
  };
  const std::string family = name.substr(0, comma);
  const std::string given = name.substr(comma + 1);
  // With several words on both sides it may be a name and a club, or two names.
  const bool is_one_word = family.find(' ') == std::string::npos;
  if (own_words(given) == 0 || (!is_one_word && own_words(family) > 1 && own_words(given) > 1))
    return name;
  return tidy_text(family + " " + given);
}

bool is_phrase(std::string_view text) {
  const auto is_capital = [](std::string_view word) {
    const std::string_view letter = word.substr(0, character_size(word.front()));
    return fold_case(letter) != letter;
  };
  const std::string_view last = text.substr(text.rfind(' ') + 1);
  return starts_with_letter(last) && is_capital(text) && !is_capital(last) &&
         !last.ends_with('.') && !last.ends_with(')') &&
         !is_listed(fold_accents(last), " dr ifj id jr sr junior senior ifjabb idosebb ");
}

bool names_an_official(std::string_view text) {
  const std::vector<std::string> words = plain_words(text);
  return !words.empty() &&
         is_listed(words.front(),
                   " keszitette osszeallitotta rendezo szervezo versenybiro fobiro kapcsolattarto "
                   "udv udvozlettel "
                   "arbiter organiser organizer created generated printed regards ");
}

bool looks_like_name(std::string_view text) {
  return text.find(' ') != std::string_view::npos &&
         text.find_first_of("0123456789@:!?") == std::string_view::npos && has_letters(text) &&
         !is_phrase(text) && !looks_like_heading(text);
}

bool looks_like_heading(std::string_view text) {
  const auto holds = [&](std::string_view part) {
    return text.find(part) != std::string_view::npos;
  };
  if (text.ends_with(':') || text.ends_with('!') || text.starts_with("```") ||
      text.starts_with("sep=") || holds(": ") || holds("://") || holds("www.")) {
    return true;
  }
  // A remark in brackets, such as "(tartalék)", does not make a name a heading.
  const std::string_view before = text.substr(0, text.find(" ("));
  if (static_cast<std::size_t>(std::ranges::count(before, ' ')) > kMostWordsInName) return true;
  std::vector<std::string> words = plain_words(before);
  if (std::ranges::any_of(words, is_title_word) || names_an_official(before)) return true;
  // A club, above its players.
  if (words.size() > 1 && words.size() <= 3 && !holds(",") &&
      (before.ends_with(" SE") ||
       is_listed(words.back(), " sk sc sakkor sakklub egyesulet sportegyesulet ")))
    return true;
  // Kupa is a family name too, but that comes first.
  if (words.size() > 1 && is_listed(words.back(), " kupa cup open ")) return true;
  if (words.size() == 1 && words[0].size() <= 3 && words[0].starts_with('u') &&
      is_digit_mark(words[0].back())) {
    return true;  // an age group: U12
  }
  const bool has_number =
      words.size() > 1 && std::ranges::any_of(words, [](const std::string& word) {
        return is_digit_mark(word.front());
      });
  std::erase_if(words, [](const std::string& word) {
    return word.size() == 1 || is_digit_mark(word.back()) || is_listed(word, " es and of ii iii ");
  });
  constexpr std::string_view kMonths =
      " januar februar marcius aprilis majus junius julius augusztus szeptember oktober november "
      "december january february march april may june july august september october ";
  return !words.empty() && std::ranges::all_of(words, [&](const std::string& word) {
    return is_heading_word(word) || (has_number && is_listed(word, kMonths));
  });
}

bool is_total_or_comment(std::string_view text) {
  const std::string folded = fold_accents(text);
  return is_listed(folded.substr(0, folded.find_first_of(" :")),
                   " # // total sum average osszesen mindosszesen osszeg letszam atlag ");
}

}  // namespace sakkok::client
