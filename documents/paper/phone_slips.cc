#include "base/translate.h"
#include "documents/drawing/qr_code.h"
#include "documents/drawing/text.h"
#include "documents/paper/parts.h"

namespace sakkok::paper {

std::vector<drawing::Page> phone_slip_pages(const PhoneSlips& slips, const Report& report) {
  using namespace drawing;
  return pages_of_slips(slips.slips.size(), 6, [&](Page& page, Area area, std::size_t index) {
    const PhoneSlips::Slip& slip = slips.slips[index];
    draw_qr_code(page, slip.address, area.take_right(area.height));
    area.take_right(10);
    write(page, slip.name, area.take_top(26), {16, Face::Bold});
    write(page, report.title, area.take_top(16), {10});
    write(page, slip.address, area.take_bottom(14), {8, Face::Mono});
    write(page,
          tr("Point your phone's camera at this code. The page shows your table, and you can check "
             "in and enter your result there. It works in your name, so show it to nobody."),
          area, {.size = 9.5, .ink = kGreyInk, .wraps_first = true});
  });
}

}  // namespace sakkok::paper
