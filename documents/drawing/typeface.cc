#include "documents/drawing/typeface.h"

#include <cairo-ft.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>

#include "base/embedded_file.h"
#include "base/error.h"
#include "base/translate.h"

#include FT_ADVANCES_H

namespace sakkok {
std::span<const EmbeddedFile> paper_fonts();
}

namespace sakkok::drawing {
namespace {

// Linked statically on Windows, cairo sets its locks up in only some of its calls. Making a font
// face is not one of them, and would wait for ever.
[[maybe_unused]] const bool kCairoIsReady = [] {
  cairo_pattern_destroy(cairo_pattern_create_rgb(0, 0, 0));
  return true;
}();

}  // namespace

const Typeface& Typeface::of(Face face) {
  // Never destroyed: cairo's caches refer to them until the program ends.
  static const auto* const faces =
      new std::array{Typeface("DejaVuSansCondensed.ttf"), Typeface("DejaVuSansCondensed-Bold.ttf"),
                     Typeface("DejaVuSerif.ttf"), Typeface("DejaVuSerif-Bold.ttf"),
                     Typeface("DejaVuSansMono.ttf")};
  return faces->at(static_cast<std::size_t>(face));
}

Typeface::Typeface(std::string_view file_name) {
  const std::string_view file =
      std::ranges::find(paper_fonts(), file_name, &EmbeddedFile::name)->content;
  FT_Library library = nullptr;
  FT_Face font = nullptr;
  if (FT_Init_FreeType(&library) != 0 ||
      FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(file.data()),
                         static_cast<FT_Long>(file.size()), 0, &font) != 0) {
    throw Error(Cause::Internal, tr("The page cannot be drawn: {}", file_name));
  }
  FT_UInt glyph = 0;
  for (FT_ULong code = FT_Get_First_Char(font, &glyph); glyph != 0;
       code = FT_Get_Next_Char(font, code, &glyph)) {
    FT_Fixed advance = 0;
    FT_Get_Advance(font, glyph, FT_LOAD_NO_SCALE, &advance);
    letters_[code] = {glyph, static_cast<double>(advance) / font->units_per_EM};
  }
  face_ = cairo_ft_font_face_create_for_ft_face(font, FT_LOAD_NO_HINTING);
}

std::vector<Typeface::Letter> Typeface::letters(std::string_view text) const {
  constexpr char32_t kReplacementSign = 0xfffd;
  const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  std::vector<Letter> found;
  found.reserve(text.size());
  for (std::size_t at = 0; at < text.size();) {
    UChar32 code = 0;
    U8_NEXT_OR_FFFD(bytes, at, text.size(), code);
    const auto known = letters_.find(code < ' ' ? ' ' : code);
    found.push_back(known == letters_.end() ? letters_.at(kReplacementSign) : known->second);
    found.back().end = at;
  }
  return found;
}

}  // namespace sakkok::drawing
