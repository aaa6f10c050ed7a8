#include <cmath>

#include "client/gui/paper/printer_page.h"

namespace sakkok::gui {

// GTK prints through cairo itself.
void paint_printer_page(void* handle, double sheet_width, double sheet_height,
                        const drawing::PagePainter& painter, const drawing::Page& page) {
  auto* const canvas = static_cast<cairo_t*>(handle);
  // wxWidgets misplaces the corner of a landscape sheet. Cairo knows where it is, unless the user
  // has asked for several pages on one sheet.
  drawing::Point corner;
  drawing::Point opposite;
  cairo_clip_extents(canvas, &corner.x, &corner.y, &opposite.x, &opposite.y);
  if (std::abs(opposite.x - corner.x - sheet_width) > sheet_width / 50) corner = {};
  painter.paint_on_sheet(canvas, page, {corner.x, corner.y, sheet_width, sheet_height});
}

}  // namespace sakkok::gui
