#pragma once

#include <string>

#include "documents/drawing/page.h"

namespace sakkok::drawing {

// Fills the square area, with the white margin that a camera needs.
void draw_qr_code(Page& page, const std::string& text, const Area& area);

}  // namespace sakkok::drawing
