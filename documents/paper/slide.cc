#include "documents/paper/slide.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/translate.h"
#include "documents/drawing/qr_code.h"
#include "documents/paper/table_layout.h"

namespace sakkok::paper {
namespace {

using namespace drawing;

void draw_slide_heading(Page& page, const Slide& slide, Area band) {
  const double size = band.height * 0.42;
  page.fill(band, 0x22303c);
  band = band.inset(size / 2, size / 5);
  write(page, slide.time_of_day, band.take_right(3.4 * size),
        {size, Face::Plain, kWhiteInk, Align::Right});
  if (!slide.countdown.empty()) {
    write(page, slide.countdown, band.take_right(band.width * 0.48).inset(size / 3, 0),
          {size * 1.15, Face::Bold, 0xffd866, Align::Right});
  }
  write(page, slide.championship, band.take_top(band.height * 0.38),
        {size * 0.55, Face::Plain, kWhiteInk});
  write(page, slide.table.title, band, {size, Face::Bold, kWhiteInk});
}

void draw_slide_table(Page& page, const ReportTable& table, Area area) {
  constexpr double kStep = 0.95;
  const MeasuredTable measured(table);
  // Names take two lines only if that allows much larger type.
  const double wrapped = std::min(measured.size_for_least(area.width), area.height / 7);
  const double unwrapped = std::min(measured.size_for_usual(area.width), wrapped);
  double size = unwrapped >= 0.78 * wrapped ? unwrapped : wrapped;
  TableLayout layout(measured, area.width, size);
  while (layout.height() > area.height && size > 1) layout = {measured, area.width, size *= kStep};
  const double spare = (area.height - layout.height()) / static_cast<double>(table.rows.size());
  layout.draw_header(page, area.take_top(layout.header_height()));
  for (std::size_t row = 0; row < table.rows.size(); ++row)
    layout.draw_row(page, row, area.take_top(layout.row_height(row) + spare));
}

}  // namespace

Page draw_slide(const Slide& slide, double width, double height) {
  Page page{width, height};
  Area room = page.area();
  const double unit = height / 24;
  draw_slide_heading(page, slide, room.take_top(3.2 * unit));
  if (slide.message.empty()) {
    write(page, slide.hint, room.take_bottom(0.7 * unit).inset(unit / 2, 0),
          {unit * 0.4, Face::Plain, kGreyInk, Align::Right});
  } else {
    const Area band = room.take_bottom(2.2 * unit);
    page.fill(band, 0xffedb8);
    write(page, slide.message, band.inset(unit * 0.7, 0), {unit * 1.1, Face::Bold});
  }
  room = room.inset(unit * 0.7, unit * 0.2);
  if (!slide.web_address.empty()) {
    Area side = room.take_right(6.4 * unit);
    side.take_left(0.4 * unit);
    draw_qr_code(page, slide.web_address, side.take_top(side.width));
    write(page, tr("On your phone"), side.take_top(unit),
          {unit * 0.7, Face::Bold, kBlackInk, Align::Centre});
    write(page, slide.web_address, side.take_top(unit),
          {unit * 0.5, Face::Plain, kBlackInk, Align::Centre});
  }
  if (!slide.table.remarks.empty()) {
    write(page, fmt::to_string(fmt::join(slide.table.remarks, "  ·  ")),
          room.take_bottom(2.2 * unit), {unit * 1.2});
  }
  if (!slide.table.rows.empty()) draw_slide_table(page, slide.table, room);
  return page;
}

}  // namespace sakkok::paper
