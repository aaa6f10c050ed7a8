#include <cairo-pdf.h>
#include <unicode/utf.h>
#include <unicode/utf8.h>

#include "documents/drawing/output.h"
#include "documents/drawing/painter.h"

namespace sakkok::drawing {
namespace {

bool is_plain_title(std::string_view title) {
  const auto* const bytes = reinterpret_cast<const std::uint8_t*>(title.data());
  for (std::size_t at = 0; at < title.size();) {
    UChar32 code = 0;
    U8_NEXT(bytes, at, title.size(), code);
    if (!U_IS_UNICODE_CHAR(code)) return false;
  }
  return true;
}

}  // namespace

std::string write_pdf(const Paper& paper, const PageProgress& progress) {
  std::string bytes;
  const PagePainter painter(paper.logo);
  const Surface file(cairo_pdf_surface_create_for_stream(append_bytes, &bytes, 1, 1));
  cairo_pdf_surface_set_metadata(file.get(), CAIRO_PDF_METADATA_CREATOR, "Sakkok");
  // Cairo would fail the whole file over a title with a code point that it dislikes.
  if (is_plain_title(paper.title))
    cairo_pdf_surface_set_metadata(file.get(), CAIRO_PDF_METADATA_TITLE, paper.title.c_str());
  for (std::size_t done = 0; const Page& page : paper.pages) {
    cairo_pdf_surface_set_size(file.get(), page.width, page.height);
    painter.paint(Canvas(cairo_create(file.get())).get(), page);
    cairo_surface_show_page(file.get());
    if (progress) progress(++done, paper.pages.size());
  }
  cairo_surface_finish(file.get());
  check_drawn(cairo_surface_status(file.get()));
  return bytes;
}

}  // namespace sakkok::drawing
