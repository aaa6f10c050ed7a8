#include "documents/drawing/painter.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "base/error.h"
#include "base/translate.h"
#include "documents/drawing/typeface.h"

namespace sakkok::drawing {
namespace {

void use_ink(cairo_t* canvas, Ink ink) {
  cairo_set_source_rgb(canvas, (ink >> 16U) / 255.0, (ink >> 8U & 0xffU) / 255.0,
                       (ink & 0xffU) / 255.0);
}

// With whole numbers, as a sine would leave lines and letters slightly askew.
void turn_canvas(cairo_t* canvas, int quarter_turns) {
  const cairo_matrix_t quarter{.xx = 0, .yx = 1, .xy = -1, .yy = 0};
  for (int done = 0; done < quarter_turns; ++done) cairo_transform(canvas, &quarter);
}

// A quarter turn anticlockwise.
Surface turned_picture(cairo_surface_t* picture) {
  const int width = cairo_image_surface_get_width(picture);
  Surface turned(cairo_image_surface_create(cairo_image_surface_get_format(picture),
                                            cairo_image_surface_get_height(picture), width));
  const Canvas canvas(cairo_create(turned.get()));
  cairo_translate(canvas.get(), 0, width);
  turn_canvas(canvas.get(), 3);
  cairo_set_source_surface(canvas.get(), picture, 0, 0);
  cairo_paint(canvas.get());
  return turned;
}

cairo_status_t take_bytes(void* source, unsigned char* bytes, unsigned count) {
  auto& rest = *static_cast<std::string_view*>(source);
  if (rest.size() < count) return CAIRO_STATUS_READ_ERROR;
  std::memcpy(bytes, rest.data(), count);
  rest.remove_prefix(count);
  return CAIRO_STATUS_SUCCESS;
}

}  // namespace

void check_drawn(cairo_status_t status) {
  if (status == CAIRO_STATUS_SUCCESS) return;
  throw Error(Cause::Unavailable,
              tr("The page cannot be drawn: {}", cairo_status_to_string(status)));
}

cairo_status_t append_bytes(void* text, const unsigned char* bytes, unsigned count) {
  static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(bytes), count);
  return CAIRO_STATUS_SUCCESS;
}

Surface read_png(std::string_view png) {
  if (png.empty()) return nullptr;
  Surface picture(cairo_image_surface_create_from_png_stream(take_bytes, &png));
  if (cairo_surface_status(picture.get()) != CAIRO_STATUS_SUCCESS) picture.reset();
  return picture;
}

std::string png_of(cairo_surface_t* picture) {
  std::string png;
  check_drawn(cairo_surface_write_to_png_stream(picture, append_bytes, &png));
  return png;
}

void PagePainter::paint(cairo_t* canvas, const Page& page) const {
  cairo_save(canvas);
  // The layout has measured the letters as they are designed.
  cairo_font_options_t* const options = cairo_font_options_create();
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options(canvas, options);
  cairo_font_options_destroy(options);
  cairo_set_line_join(canvas, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap(canvas, CAIRO_LINE_CAP_ROUND);
  draw_marks(canvas, page);
  cairo_restore(canvas);
  check_drawn(cairo_status(canvas));
}

void PagePainter::paint_on_sheet(cairo_t* canvas, const Page& page, const Area& sheet) const {
  const bool turns = (page.width > page.height) != (sheet.width > sheet.height);
  const double scale = std::min(sheet.width / (turns ? page.height : page.width),
                                sheet.height / (turns ? page.width : page.height));
  cairo_save(canvas);
  cairo_translate(canvas, sheet.centre().x, sheet.centre().y);
  turn_canvas(canvas, turns ? 3 : 0);
  cairo_scale(canvas, scale, scale);
  cairo_translate(canvas, -page.width / 2, -page.height / 2);
  paint(canvas, page);
  cairo_restore(canvas);
}

void PagePainter::draw_marks(cairo_t* canvas, const Page& page) const {
  for (const auto& mark : page.marks)
    std::visit([&](const auto& each) { draw(canvas, each); }, mark);
}

void PagePainter::draw(cairo_t* canvas, const Text& text) const {
  const Typeface& face = Typeface::of(text.face);
  std::vector<cairo_glyph_t> glyphs;
  double x = text.start.x;
  for (const Typeface::Letter& letter : face.letters(text.text)) {
    glyphs.push_back({letter.glyph, x, text.start.y});
    x += letter.advance * text.size;
  }
  use_ink(canvas, text.ink);
  cairo_set_font_face(canvas, face.for_cairo());
  cairo_set_font_size(canvas, text.size);
  cairo_surface_t* const target = cairo_get_target(canvas);
  if (cairo_surface_get_type(target) == CAIRO_SURFACE_TYPE_IMAGE) {
    // As letters they would move to whole pixels, and small text would be unevenly spaced.
    cairo_glyph_path(canvas, glyphs.data(), static_cast<int>(glyphs.size()));
    cairo_fill(canvas);
  } else {
    cairo_show_glyphs(canvas, glyphs.data(), static_cast<int>(glyphs.size()));
  }
}

void PagePainter::draw(cairo_t* canvas, const Shape& shape) const {
  for (const auto& [verb, to, first, second] : shape.outline.steps()) {
    switch (verb) {
      case Outline::Verb::Move: cairo_move_to(canvas, to.x, to.y); break;
      case Outline::Verb::Line: cairo_line_to(canvas, to.x, to.y); break;
      case Outline::Verb::Curve:
        cairo_curve_to(canvas, first.x, first.y, second.x, second.y, to.x, to.y);
        break;
      case Outline::Verb::Close: cairo_close_path(canvas); break;
    }
  }
  if (shape.fill) {
    use_ink(canvas, *shape.fill);
    cairo_fill_preserve(canvas);
  }
  if (shape.stroke) {
    constexpr std::array kDashes{4.0, 4.0};
    use_ink(canvas, *shape.stroke);
    cairo_set_line_width(canvas, shape.line_width);
    cairo_set_dash(canvas, kDashes.data(), shape.dashed ? kDashes.size() : 0, 0);
    cairo_stroke(canvas);
  }
  cairo_new_path(canvas);
}

void PagePainter::draw(cairo_t* canvas, const LogoPlace& place) const {
  if (!logo_) return;
  const double width = cairo_image_surface_get_width(logo_.get());
  const double height = cairo_image_surface_get_height(logo_.get());
  const double scale = std::min(place.area.width / width, place.area.height / height);
  cairo_save(canvas);
  cairo_translate(canvas, place.area.centre().x, place.area.centre().y);
  cairo_scale(canvas, scale, scale);
  cairo_matrix_t mapping;
  cairo_get_matrix(canvas, &mapping);
  if (mapping.xx == 0) {
    // On a turned page. Not every printer's driver can turn a picture, so it gets it turned.
    turn_canvas(canvas, 1);
    cairo_set_source_surface(canvas, turned_picture(logo_.get()).get(), -height / 2, -width / 2);
  } else {
    cairo_set_source_surface(canvas, logo_.get(), -width / 2, -height / 2);
  }
  cairo_paint(canvas);
  cairo_restore(canvas);
}

void PagePainter::draw(cairo_t* canvas, const Inset& inset) const {
  cairo_save(canvas);
  cairo_translate(canvas, inset.origin.x, inset.origin.y);
  turn_canvas(canvas, inset.quarter_turns);
  cairo_scale(canvas, inset.scale, inset.scale);
  draw_marks(canvas, *inset.drawing);
  cairo_restore(canvas);
}

}  // namespace sakkok::drawing
