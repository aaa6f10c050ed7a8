#include "documents/drawing/text.h"

#include <algorithm>

#include "documents/drawing/typeface.h"

namespace sakkok::drawing {
namespace {

// Widths are added up in several orders, so a text that just fits may be a hair too wide.
constexpr double kHair = 0.01;

bool ends_a_word(char mark) { return mark == ' ' || mark == '-' || mark == '\n'; }

// A word that is longer than a line is broken anywhere.
std::vector<std::string> wrapped(std::string_view text, const Style& style, double width) {
  const std::vector<Typeface::Letter> letters = Typeface::of(style.face).letters(text);
  const auto start_of = [&](std::size_t letter) {
    return letter == 0 ? 0 : letters[letter - 1].end;
  };
  std::vector<std::string> lines;
  for (std::size_t first = 0; first < letters.size();) {
    std::size_t end = first;
    std::size_t after_word = first;
    for (double used = 0; end < letters.size();) {
      const char mark = text[start_of(end)];
      used += letters[end].advance * style.size;
      if (used > width + kHair && end > first && mark != ' ' && mark != '\n') {
        if (after_word > first) end = after_word;
        break;
      }
      ++end;
      if (mark == '\n') break;
      if (ends_a_word(mark)) after_word = end;
    }
    std::string& line =
        lines.emplace_back(text.substr(start_of(first), start_of(end) - start_of(first)));
    line.erase(line.find_last_not_of(" \n") + 1);
    first = end;
  }
  return lines;
}

}  // namespace

double text_width(std::string_view text, const Style& style) {
  double width = 0;
  for (const Typeface::Letter& letter : Typeface::of(style.face).letters(text))
    width += letter.advance;
  return width * style.size;
}

double widest_word(std::string_view text, const Style& style) {
  double widest = 0;
  double word = 0;
  for (const Typeface::Letter& letter : Typeface::of(style.face).letters(text)) {
    const char mark = text[letter.end - 1];
    if (mark != ' ' && mark != '\n') word += letter.advance;
    widest = std::max(widest, word);
    if (ends_a_word(mark)) word = 0;
  }
  return widest * style.size;
}

TextBlock set_text(std::string_view text, Style style, double width, double most_height) {
  // A little smaller reads better than a second line, and much smaller than a broken word.
  constexpr double kLeastForOneLine = 0.88;
  constexpr double kLeastForWholeWords = 0.65;
  constexpr double kStep = 0.94;
  constexpr double kSmallest = 1;
  const double one_line = width / std::max(kHair, text_width(text, style));
  const double whole_words = width / std::max(kHair, widest_word(text, style));
  if (one_line >= kLeastForOneLine && !style.wraps_first) {
    style.size *= std::min(1.0, one_line);
  } else if (whole_words >= kLeastForWholeWords) {
    style.size *= std::min(1.0, whole_words);
  }
  for (;; style.size *= kStep) {
    TextBlock block{wrapped(text, style, width), style};
    if (block.height() <= most_height + kHair || style.size < kSmallest) return block;
  }
}

void TextBlock::draw(Page& page, const Area& area) const {
  // So far down its line, a capital or a digit stands in the middle.
  constexpr double kBaseline = 0.96;
  double top = area.centre().y - height() / 2;
  for (const std::string& line : lines) {
    const double spare = style.align == Align::Left ? 0 : area.width - text_width(line, style);
    const double left = area.x + (style.align == Align::Centre ? spare / 2 : spare);
    page.add(Text{{left, top + style.size * kBaseline}, line, style.face, style.size, style.ink});
    top += style.size * kLineSpacing;
  }
}

void write(Page& page, std::string_view text, const Area& area, const Style& style) {
  set_text(text, style, area.width, area.height).draw(page, area);
}

}  // namespace sakkok::drawing
