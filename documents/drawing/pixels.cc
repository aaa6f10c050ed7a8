#include <algorithm>
#include <cmath>

#include "documents/drawing/output.h"
#include "documents/drawing/painter.h"

namespace sakkok::drawing {
namespace {

Surface surface_over(Pixels& pixels) {
  return Surface(cairo_image_surface_create_for_data(
      reinterpret_cast<unsigned char*>(pixels.values.data()), CAIRO_FORMAT_ARGB32, pixels.width,
      pixels.height, 4 * pixels.width));
}

}  // namespace

Pixels render_pixels(const Page& page, double scale, std::string_view logo, Ground ground) {
  const auto count = [&](double points) {
    return std::max(1, static_cast<int>(std::lround(points * scale)));
  };
  Pixels pixels{count(page.width), count(page.height)};
  pixels.values.assign(pixels.width * pixels.height, ground == Ground::White ? 0xffffffffU : 0);
  const Surface surface = surface_over(pixels);
  const Canvas canvas(cairo_create(surface.get()));
  cairo_scale(canvas.get(), scale, scale);
  PagePainter(logo).paint(canvas.get(), page);
  cairo_surface_finish(surface.get());
  return pixels;
}

std::string write_png(const Page& page, double scale) {
  Pixels pixels = render_pixels(page, scale);
  return png_of(surface_over(pixels).get());
}

}  // namespace sakkok::drawing
