#pragma once

#include <string>
#include <string_view>
#include <vector>

// What the words in a roster's cell look like.
namespace sakkok::client {

constexpr std::string_view kDigitMarks = "0123456789";

// Without accents, case and punctuation: "Élő-pont (FIDE)" gives elo, pont and fide.
std::vector<std::string> plain_words(std::string_view text);
// `list` has a space before and after each word.
bool is_listed(std::string_view word, std::string_view list);
bool has_letters(std::string_view text);
// Nothing, or a dash that stands for nothing.
bool is_dash(std::string_view text);
// Only digits and punctuation, which nobody is called.
bool is_only_marks(std::string_view text);

// Without "12.", "3)", "b)", "•" or "[x]" before it, and a comma or semicolon after it. In a bare
// list a dash or a star needs no space after it to be a mark.
std::string without_list_marks(std::string_view name, bool in_bare_list);
// "Bodzás, Ernő" gives "Bodzás Ernő". "Nagy Pál, ifj." stays as it is.
std::string without_name_comma(const std::string& name);

// It begins with a capital and ends in a small word, as "Felnőtt mezőny" does and no name.
bool is_phrase(std::string_view text);
// "Készítette Kovács Béla" or "Arbiter:".
bool names_an_official(std::string_view text);
// Several words with no digit among them, and no heading.
bool looks_like_name(std::string_view text);
// "Felnőttek", "B csoport", "Tartalékok:", a sentence, a date or a web address.
bool looks_like_heading(std::string_view text);
// "Összesen: 12" or "# Exported today".
bool is_total_or_comment(std::string_view text);

}  // namespace sakkok::client
