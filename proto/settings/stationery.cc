#include "proto/settings/stationery.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/translate.h"
#include "base/unicode/text.h"

namespace sakkok {
namespace {

struct BlankNames {
  Blank blank;
  std::string_view english;
  std::string_view hungarian;
};
constexpr std::array<BlankNames, 8> kBlanks{{
    {Blank::Name, "{name}", "{név}"},
    {Blank::Club, "{club}", "{klub}"},
    {Blank::Rank, "{rank}", "{helyezés}"},
    {Blank::Points, "{points}", "{pont}"},
    {Blank::Prizes, "{prizes}", "{díjak}"},
    {Blank::Championship, "{championship}", "{bajnokság}"},
    {Blank::Venue, "{venue}", "{helyszín}"},
    {Blank::Date, "{date}", "{dátum}"},
}};

std::string filled_blank(std::string_view written, const BlankFiller& filler) {
  const std::string folded = fold_accents(written);
  for (const auto& [blank, english, hungarian] : kBlanks) {
    if (folded == english) return filler(blank, false);
    if (folded == fold_accents(hungarian)) return filler(blank, true);
  }
  throw Error(Cause::BadInput, tr("The diploma's text cannot have {0}. Its blanks are: {1}",
                                  written, blank_names()));
}

}  // namespace

void check_logo(std::string_view png) {
  using namespace std::string_view_literals;
  constexpr std::size_t kLargest = std::size_t{1} << 20U;
  constexpr std::string_view kStart = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"sv;
  const auto is_fair_side = [&](std::size_t at) {
    std::uint32_t pixels = 0;
    for (const char byte : png.substr(at, 4))
      pixels = pixels << 8U | static_cast<std::uint8_t>(byte);
    return pixels > 0 && pixels <= kLogoPixels;
  };
  if (png.size() > kLargest || png.size() < kStart.size() + 8 || !png.starts_with(kStart) ||
      !is_fair_side(kStart.size()) || !is_fair_side(kStart.size() + 4)) {
    throw Error(
        Cause::BadInput,
        tr("The logo must be a PNG file of at most {0} × {0} pixels and 1 MB.", kLogoPixels));
  }
}

std::string fill_blanks(std::string_view text, const BlankFiller& filler) {
  std::string filled;
  for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
    const std::size_t close = std::min(text.find_first_of("}\n", open), text.size() - 1);
    filled.append(text.substr(0, open));
    filled.append(filled_blank(tidy_text(text.substr(open, close + 1 - open)), filler));
    text.remove_prefix(close + 1);
  }
  return filled.append(text);
}

std::string blank_names() {
  std::string names;
  for (const BlankNames& each : kBlanks) {
    names.append(names.empty() ? "" : " ");
    names.append(current_language() == Language::Hungarian ? each.hungarian : each.english);
  }
  return names;
}

std::string usual_diploma_text() {
  return tr(
      "Diploma\n{championship}\n{name}\nfinished in {rank} place, with a score of "
      "{points}.\nPrize: {prizes}");
}

std::string checked_diploma_text(std::string_view text) {
  constexpr std::size_t kMostCharacters = 600;
  constexpr int kMostLines = 12;
  if (!is_valid_utf8(text)) throw Error(Cause::BadInput, tr("This is not a text file."));
  std::string tidy = tidy_lines(text);
  if (count_characters(tidy) > kMostCharacters || std::ranges::count(tidy, '\n') >= kMostLines) {
    throw Error(Cause::TooMuch,
                tr("The diploma's text may have at most {0} lines and {1} characters.", kMostLines,
                   kMostCharacters));
  }
  bool has_name = false;
  fill_blanks(tidy, [&](Blank blank, bool) {
    has_name = has_name || blank == Blank::Name;
    return std::string();
  });
  if (!tidy.empty() && !has_name)
    throw Error(Cause::BadInput, tr("The diploma's text needs the blank {name}."));
  return tidy;
}

}  // namespace sakkok
