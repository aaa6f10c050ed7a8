#include <cairo-win32.h>

#include "client/gui/paper/printer_page.h"

namespace sakkok::gui {

// Windows counts the printer's dots from the corner of what it can print on, and knows the sheet.
void paint_printer_page(void* handle, double /*sheet_width*/, double /*sheet_height*/,
                        const drawing::PagePainter& painter, const drawing::Page& page) {
  auto* const dc = static_cast<HDC>(handle);
  const double across = GetDeviceCaps(dc, LOGPIXELSX) / 72.0;
  const double down = GetDeviceCaps(dc, LOGPIXELSY) / 72.0;
  const drawing::Area sheet{
      -GetDeviceCaps(dc, PHYSICALOFFSETX) / across, -GetDeviceCaps(dc, PHYSICALOFFSETY) / down,
      GetDeviceCaps(dc, PHYSICALWIDTH) / across, GetDeviceCaps(dc, PHYSICALHEIGHT) / down};
  // wxWidgets has set a mapping of its own.
  const int saved = SaveDC(dc);
  SetMapMode(dc, MM_TEXT);
  SetWindowOrgEx(dc, 0, 0, nullptr);
  SetViewportOrgEx(dc, 0, 0, nullptr);
  const drawing::Surface surface(cairo_win32_printing_surface_create(dc));
  const drawing::Canvas canvas(cairo_create(surface.get()));
  cairo_scale(canvas.get(), across, down);
  painter.paint_on_sheet(canvas.get(), page, sheet);
  cairo_surface_show_page(surface.get());
  cairo_surface_finish(surface.get());
  RestoreDC(dc, saved);
  drawing::check_drawn(cairo_surface_status(surface.get()));
}

}  // namespace sakkok::gui
