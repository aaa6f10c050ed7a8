#include "client/gui/paper/page_image.h"

#include <wx/wx.h>

namespace sakkok::gui {

wxImage page_image(const drawing::Page& page, double scale, std::string_view logo,
                   drawing::Ground ground) {
  const drawing::Pixels pixels = drawing::render_pixels(page, scale, logo, ground);
  wxImage image(pixels.width, pixels.height, false);
  if (ground == drawing::Ground::Clear) image.SetAlpha();
  unsigned char* colours = image.GetData();
  unsigned char* opacities = image.GetAlpha();
  for (const std::uint32_t pixel : pixels.values) {
    const std::uint32_t opacity = pixel >> 24U;
    for (const unsigned shift : {16U, 8U, 0U}) {
      const std::uint32_t part = pixel >> shift & 0xffU;
      *colours++ = opacity == 0 || opacity == 255 ? part : part * 255 / opacity;
    }
    if (opacities != nullptr) *opacities++ = opacity;
  }
  return image;
}

}  // namespace sakkok::gui
