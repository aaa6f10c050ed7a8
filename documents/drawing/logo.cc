#include "documents/drawing/logo.h"

#include <stb/stb_image.h>

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "base/system/files.h"
#include "base/translate.h"
#include "documents/drawing/painter.h"

namespace sakkok::drawing {
namespace {

constexpr std::size_t kLargestLogoFile = std::size_t{10} << 20U;
constexpr int kLongestLogoSide = 6000;

// The library knows more formats, but these two are the ones that it is well tried on.
bool is_png_or_jpeg(std::string_view bytes) {
  return bytes.starts_with("\x89PNG\r\n\x1a\n") || bytes.starts_with("\xff\xd8\xff");
}

// Printers differ in what they make of a translucent picture.
Surface on_white(const stbi_uc* rgba, int width, int height) {
  Surface picture(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height));
  check_drawn(cairo_surface_status(picture.get()));
  auto* const pixels =
      reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(picture.get()));
  for (std::uint32_t& pixel : std::span(pixels, width * height)) {
    const auto blended = [rgba](int part) { return 255U - (255U - rgba[part]) * rgba[3] / 255U; };
    pixel = blended(0) << 16U | blended(1) << 8U | blended(2);
    rgba += 4;
  }
  cairo_surface_mark_dirty(picture.get());
  return picture;
}

Surface shrunk(Surface picture, int most_pixels) {
  const double width = cairo_image_surface_get_width(picture.get());
  const double height = cairo_image_surface_get_height(picture.get());
  const double scale = most_pixels / std::max(width, height);
  if (scale >= 1) return picture;
  const auto side = [&](double old) { return std::max(1.0, std::round(old * scale)); };
  Surface smaller(cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(side(width)),
                                             static_cast<int>(side(height))));
  const Canvas canvas(cairo_create(smaller.get()));
  cairo_scale(canvas.get(), side(width) / width, side(height) / height);
  cairo_set_source_surface(canvas.get(), picture.get(), 0, 0);
  cairo_pattern_set_extend(cairo_get_source(canvas.get()), CAIRO_EXTEND_PAD);
  cairo_paint(canvas.get());
  check_drawn(cairo_status(canvas.get()));
  return smaller;
}

}  // namespace

std::string read_logo(const std::filesystem::path& file, int most_pixels) {
  const std::string bytes = read_file(file, kLargestLogoFile);
  const std::string name = path_to_utf8(file.filename());
  if (!is_png_or_jpeg(bytes)) {
    throw Error(Cause::BadInput,
                tr("{} is not a PNG or JPEG picture. Save the logo as one of these.", name));
  }
  const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const int size = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  int parts = 0;
  // A small file can unpack to gigabytes, so the size is read first.
  const bool has_size = stbi_info_from_memory(data, size, &width, &height, &parts) != 0;
  if (std::max(width, height) > kLongestLogoSide) {
    throw Error(Cause::TooMuch,
                tr("{0} has {1} × {2} pixels. A logo may have {3} each way at most.", name, width,
                   height, kLongestLogoSide));
  }
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> rgba(
      has_size ? stbi_load_from_memory(data, size, &width, &height, &parts, 4) : nullptr,
      stbi_image_free);
  if (!rgba) {
    throw Error(Cause::BadInput,
                tr("{} is damaged or far too large. Save the picture again, smaller.", name));
  }
  return png_of(shrunk(on_white(rgba.get(), width, height), most_pixels).get());
}

}  // namespace sakkok::drawing
