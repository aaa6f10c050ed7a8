#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/rules/types.h"

namespace sakkok {

// The piece's SVG file, 100 units square. It is drawn in four greys, which stand for
// an army's four colours. Diagrams read it too, and know only circles and the steps M L H V C Q Z.
std::string_view piece_svg(PieceKind kind);

// Each is 0xRRGGBB, and begins as the grey that stands for it in the files.
struct PieceColours {
  std::uint32_t lit = 0xffffff;  // the body runs from lit to shaded
  std::uint32_t shaded = 0xcccccc;
  std::uint32_t outline = 0x111111;
  std::uint32_t detail = 0x333333;
};

std::string coloured_piece_svg(PieceKind kind, const PieceColours& colours);

}  // namespace sakkok
