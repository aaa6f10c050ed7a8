#pragma once

#include "documents/drawing/painter.h"

namespace sakkok::gui {

// Draws on the sheet that a printer has begun. The handle and the size are its wxDC's.
void paint_printer_page(void* handle, double sheet_width, double sheet_height,
                        const drawing::PagePainter& painter, const drawing::Page& page);

}  // namespace sakkok::gui
