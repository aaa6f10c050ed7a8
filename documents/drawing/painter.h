#pragma once

#include <cairo.h>

#include <memory>
#include <string>
#include <string_view>

#include "documents/drawing/page.h"

// Pages on any of cairo's surfaces. Only this folder and the printing include it.
namespace sakkok::drawing {

struct CairoRelease {
  void operator()(cairo_surface_t* surface) const { cairo_surface_destroy(surface); }
  void operator()(cairo_t* context) const { cairo_destroy(context); }
};
using Surface = std::unique_ptr<cairo_surface_t, CairoRelease>;
using Canvas = std::unique_ptr<cairo_t, CairoRelease>;

// Throws an Error if it tells of a failure.
void check_drawn(cairo_status_t status);
// For cairo's streams. `text` is a std::string.
cairo_status_t append_bytes(void* text, const unsigned char* bytes, unsigned count);

// Null if the bytes are no PNG file.
Surface read_png(std::string_view png);
std::string png_of(cairo_surface_t* picture);

class PagePainter {
 public:
  // A logo that cannot be read leaves its place empty.
  explicit PagePainter(std::string_view logo) : logo_(read_png(logo)) {}

  void paint(cairo_t* canvas, const Page& page) const;
  // As large as it can be on a sheet of that size, and turned if the sheet lies the other way.
  void paint_on_sheet(cairo_t* canvas, const Page& page, const Area& sheet) const;

 private:
  void draw(cairo_t* canvas, const Text& text) const;
  void draw(cairo_t* canvas, const Shape& shape) const;
  void draw(cairo_t* canvas, const LogoPlace& place) const;
  void draw(cairo_t* canvas, const Inset& inset) const;
  void draw_marks(cairo_t* canvas, const Page& page) const;

  Surface logo_;
};

}  // namespace sakkok::drawing
