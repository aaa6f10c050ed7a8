#pragma once

#include <string_view>

#include "engine/rules/types.h"

namespace sakkok {

// The piece's SVG file, 100 units square. It is drawn in four greys, which stand for
// an army's four colours. Diagrams read it too, and know only circles and the steps M L H V C Q Z.
std::string_view piece_svg(PieceKind kind);

}  // namespace sakkok
