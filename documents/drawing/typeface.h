#pragma once

#include <cairo.h>

#include <string_view>
#include <unordered_map>
#include <vector>

#include "documents/drawing/page.h"

namespace sakkok::drawing {

// One of the fonts that are compiled into the program, so a page is the same on every machine. Any
// thread may use it.
class Typeface {
 public:
  struct Letter {
    unsigned glyph = 0;
    double advance = 0;   // at size 1
    std::size_t end = 0;  // of its bytes in the text
  };

  static const Typeface& of(Face face);

  // A letter that the font lacks, and a byte that is not UTF-8, become the replacement sign.
  std::vector<Letter> letters(std::string_view text) const;
  cairo_font_face_t* for_cairo() const { return face_; }

 private:
  explicit Typeface(std::string_view file_name);

  std::unordered_map<char32_t, Letter> letters_;
  cairo_font_face_t* face_ = nullptr;
};

}  // namespace sakkok::drawing
