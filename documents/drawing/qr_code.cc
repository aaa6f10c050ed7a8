#include "documents/drawing/qr_code.h"

#include <array>
#include <qrcodegen/qrcodegen.hpp>

namespace sakkok::drawing {

void draw_qr_code(Page& page, const std::string& text, const Area& area) {
  constexpr int kMargin = 3;
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
  const double dot = area.width / (code.getSize() + 2 * kMargin);
  const auto corner = [&](int x, int y) {
    return Point{area.x + (x + kMargin) * dot, area.y + (y + kMargin) * dot};
  };
  // One outline, so that no pale seam shows between neighbouring dots.
  Outline dots;
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) {
      const int first = x;
      while (code.getModule(x, y)) ++x;
      if (x == first) continue;
      dots.polygon(
          std::array{corner(first, y), corner(x, y), corner(x, y + 1), corner(first, y + 1)});
    }
  }
  page.fill(area, kWhiteInk);
  page.add(Shape{std::move(dots), kBlackInk});
}

}  // namespace sakkok::drawing
