#pragma once

#include "documents/drawing/output.h"

class wxImage;

namespace sakkok::gui {

wxImage page_image(const drawing::Page& page, double scale, std::string_view logo = {},
                   drawing::Ground ground = drawing::Ground::White);

}  // namespace sakkok::gui
