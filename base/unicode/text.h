#pragma once

#include <string>
#include <string_view>

// All text is UTF-8. Bytes that are not become U+FFFD, so check outside text first.
namespace sakkok {

bool is_valid_utf8(std::string_view text);

// In code points.
std::size_t count_characters(std::string_view text);

// One line as it should be stored: accents composed (NFC), each run of white space made one space,
// none at the ends, and no control or invisible characters.
std::string tidy_text(std::string_view text);

// The same for text of several lines, which keeps its line ends, as "\n".
std::string tidy_lines(std::string_view text);

// Equal for texts that differ only in letter case, spacing or the way accents are composed.
std::string fold_case(std::string_view text);

// As fold_case, and without accents: "ÉLŐ" gives "elo". For searching.
std::string fold_accents(std::string_view text);

// "Dr. Kovács-Tóth Győző" gives "dr.kovacs.toth.gyozo": small ASCII letters, digits and dots. A
// name with no such letter gives "player". A long one is cut short.
std::string login_from_name(std::string_view name);

// "Prof. dr. Kovács Éva" gives "Kovács Éva", and "ifj. Nagy Pál" gives "Nagy Pál".
std::string_view without_titles(std::string_view name);

// Hungarian alphabetical order: Cukor, Csaba, Ormos, Ödön, Zoltán, Zsolt. Numbers go by value, and
// titles count only between namesakes. The result is negative, zero or positive, and zero only for
// equal texts.
int compare_names(std::string_view left, std::string_view right);

struct NameOrder {
  bool operator()(std::string_view left, std::string_view right) const {
    return compare_names(left, right) < 0;
  }
};

}  // namespace sakkok
