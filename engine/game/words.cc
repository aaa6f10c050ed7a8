#include "engine/game/words.h"

#include <algorithm>

#include "base/error.h"
#include "base/numbers.h"
#include "base/translate.h"

namespace sakkok {
namespace {

constexpr std::string_view kSpaces = " \t\r\n";

Error not_a_number(std::string_view word) {
  return {Cause::BadInput, tr("“{}” is not a number, or is out of range.", word)};
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

void skip_spaces(std::string_view& text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(kSpaces)));
}

std::string_view take_word(std::string_view& text) {
  skip_spaces(text);
  const std::string_view word = text.substr(0, text.find_first_of(kSpaces));
  text.remove_prefix(word.size());
  return word;
}

std::int64_t parse_integer(std::string_view word) {
  // Far beyond any id or time, and small enough that sums cannot overflow.
  constexpr std::int64_t kLimit = 1'000'000'000'000;
  const auto value = to_number<std::int64_t>(word);
  if (!value || *value > kLimit || *value < -kLimit) throw not_a_number(word);
  return *value;
}

int parse_count(std::string_view word) {
  const std::int64_t value = parse_integer(word);
  if (value < 0 || value > 1'000'000) throw not_a_number(word);
  return static_cast<int>(value);
}

std::string seconds_text(Millis time) {
  std::string text = fmt::format("{}.{:03}", time.count() / 1000, time.count() % 1000);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

Millis parse_seconds(std::string_view word) {
  const std::size_t point = std::min(word.size(), word.find_first_of(".,"));
  std::string thousandths(word.substr(std::min(word.size(), point + 1)));
  const std::string whole(word.substr(0, point));
  if (whole.empty() || (whole + thousandths).find_first_not_of("0123456789") != std::string::npos) {
    throw not_a_number(word);
  }
  thousandths.resize(3, '0');
  return Millis{parse_integer(whole + thousandths)};
}

std::string in_quotes(std::string_view text) {
  std::string quoted = "\"";
  for (const char letter : text) {
    if (letter == '\n' || letter == '\r') {
      quoted += letter == '\n' ? "\\n" : "\\r";
      continue;
    }
    if (letter == '"' || letter == '\\') quoted += '\\';
    quoted += letter;
  }
  return quoted + '"';
}

std::string take_quoted(std::string_view& text) {
  std::string plain;
  for (std::size_t i = 1; text.starts_with('"') && i < text.size() && text[i] != '\n'; ++i) {
    if (text[i] == '"') {
      text.remove_prefix(i + 1);
      return plain;
    }
    char letter = text[i];
    if (letter == '\\' && i + 1 < text.size()) {
      letter = text[++i];
      if (letter == 'n') letter = '\n';
      if (letter == 'r') letter = '\r';
    }
    plain += letter;
  }
  throw Error(Cause::BadInput, tr("A text must stand between two double quotes, on one line."));
}

}  // namespace sakkok
