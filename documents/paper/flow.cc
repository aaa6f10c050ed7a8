#include "documents/paper/flow.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/translate.h"
#include "documents/drawing/qr_code.h"

namespace sakkok::paper {

using namespace drawing;

Area Flow::draw_heading(Page& page) const {
  constexpr double kLogoSide = 54;
  Area room = page.area().inset(kPageMargin, kPageMargin);
  room.take_bottom(10);
  const bool has_logo = !report_.stationery.logo.empty();
  const std::string address = report_.web_address();
  const int pictures = (has_logo ? 1 : 0) + (address.empty() ? 0 : 1);
  const double width = room.width - pictures * (kLogoSide + 10);
  const TextBlock title = set_text(report_.title, {17, Face::Bold}, width, 34);
  const TextBlock facts = set_text(fmt::to_string(fmt::join(report_.facts, "\n")),
                                   {.size = 8.5, .ink = kGreyInk}, width, 54);
  Area heading =
      room.take_top(std::max(title.height() + facts.height(), pictures > 0 ? kLogoSide : 0));
  if (has_logo) page.add(LogoPlace{heading.take_right(kLogoSide)});
  if (!address.empty())
    draw_qr_code(page, address,
                 heading.take_right(kLogoSide + 5).take_top(kLogoSide).take_left(kLogoSide));
  title.draw(page, heading.take_top(title.height()));
  facts.draw(page, heading.take_top(facts.height()));
  room.take_top(5);
  page.line({room.x, room.y}, {room.right(), room.y}, kRuleInk);
  return room;
}

Area Flow::room_on_new_page(Orientation orientation) const {
  Page scratch = a4_page(orientation);
  return draw_heading(scratch);
}

double Flow::height_left(Orientation orientation) const {
  return orientation == orientation_ ? room_.height : 0;
}

void Flow::start_page(Orientation orientation) {
  orientation_ = orientation;
  room_ = draw_heading(pages_.emplace_back(a4_page(orientation)));
}

void Flow::add_paragraph(std::string_view text, const Style& style) {
  constexpr double kEndless = 1e9;
  const TextBlock block = set_text(text, style, room_.width, kEndless);
  if (!block.lines.empty()) take(style.size / 2);
  for (const std::string& line : block.lines) {
    const TextBlock one{{line}, block.style};
    if (one.height() > room_.height) start_page(orientation_);
    one.draw(page(), take(one.height()));
  }
}

void draw_footer(Page& page, const Report& report, std::size_t number, std::size_t count) {
  Area footer = page.area().inset(kPageMargin, kPageMargin - 10).take_bottom(12);
  write(page, fmt::format("{} / {}", number, count), footer.take_right(60),
        {8, Face::Plain, kGreyInk, Align::Right});
  if (!report.chain_head.empty())
    write(page, tr("Audit chain: {}", report.chain_head), footer, {.size = 6.5, .ink = kGreyInk});
}

}  // namespace sakkok::paper
