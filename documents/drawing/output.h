#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "documents/drawing/page.h"

// What pages are turned into. None of it needs a display.
namespace sakkok::drawing {

// Is told after each page. It may throw, to stop the work.
using PageProgress = std::function<void(std::size_t done, std::size_t pages)>;

// With the letters that it uses embedded.
std::string write_pdf(const Paper& paper, const PageProgress& progress = {});

// Row by row. Each is 0xAARRGGBB, with the colours already multiplied by the opacity.
struct Pixels {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> values;
};
enum class Ground { White, Clear };
// `scale` is the pixels in a point.
Pixels render_pixels(const Page& page, double scale, std::string_view logo = {},
                     Ground ground = Ground::White);
std::string write_png(const Page& page, double scale);

std::string write_svg(const Page& page);
// For a web page, which needs inline_svg_logo() once if its drawings have the logo.
std::string inline_svg(const Page& page);
std::string inline_svg_logo(std::string_view logo);

// For the text and the attributes of SVG and HTML.
std::string escape_markup(std::string_view text);

}  // namespace sakkok::drawing
