#include "documents/paper/paper.h"

#include <algorithm>
#include <iterator>

#include "documents/paper/parts.h"

namespace sakkok::paper {
namespace {

using namespace drawing;

// Two abreast.
void add_illustrations(Flow& flow, const Illustrations& illustrations) {
  constexpr double kCaptionHeight = 26;
  const double side = flow.room_on_new_page(Orientation::Portrait).width / 2;
  const double height = side + kCaptionHeight;
  Area row;
  for (std::size_t index = 0; const auto& [caption, picture] : illustrations.items) {
    if (index++ % 2 == 0) {
      if (flow.height_left(Orientation::Portrait) < height) flow.start_page(Orientation::Portrait);
      row = flow.take(height);
      if (index == illustrations.items.size()) row.take_left(side / 2);
    }
    Area place = row.take_left(side).inset(6, 0);
    place.take_top(10);
    flow.page().add(Inset{picture, {place.x, place.y}, place.width / picture->width});
    place.take_top(place.width);
    write(flow.page(), caption, place, {.size = 9, .align = Align::Centre});
  }
}

}  // namespace

std::vector<Page> pages_of_slips(std::size_t count, std::size_t per_page,
                                 const std::function<void(Page&, Area, std::size_t)>& draw) {
  std::vector<Page> pages;
  for (std::size_t index = 0; index < count; ++index) {
    if (index % per_page == 0) pages.push_back(a4_page(Orientation::Portrait));
    Page& page = pages.back();
    Area slip = page.area().inset(kPageMargin, kPageMargin - 10);
    slip.take_bottom(8);
    slip.height /= static_cast<double>(per_page);
    slip.y += slip.height * static_cast<double>(index % per_page);
    if (index % per_page + 1 < per_page)
      page.dashes({slip.x, slip.bottom()}, {slip.right(), slip.bottom()});
    draw(page, slip.inset(0, 10), index);
  }
  return pages;
}

std::vector<Page> own_pages(const ReportPart& part, const Report& report) {
  if (const auto* forms = std::get_if<TableForms>(&part)) return form_pages(*forms, report);
  if (const auto* diplomas = std::get_if<Diplomas>(&part)) return diploma_pages(*diplomas, report);
  if (const auto* slips = std::get_if<LoginSlips>(&part)) return login_slip_pages(*slips, report);
  if (const auto* slips = std::get_if<PhoneSlips>(&part)) return phone_slip_pages(*slips, report);
  return {};
}

Paper lay_out(const Report& report) {
  Paper paper{.title = report.full_title(), .logo = report.stationery.logo};
  Flow flow(report);
  const auto keep = [&](std::vector<Page> pages) {
    std::ranges::move(pages, std::back_inserter(paper.pages));
  };
  bool has_footers = true;
  for (const ReportPart& part : report.parts_to_read()) {
    if (const auto* table = std::get_if<ReportTable>(&part)) {
      add_table(flow, *table);
    } else if (const auto* illustrations = std::get_if<Illustrations>(&part)) {
      add_illustrations(flow, *illustrations);
    } else {
      keep(flow.finish());
      keep(own_pages(part, report));
      has_footers = !std::holds_alternative<Diplomas>(part);
    }
  }
  keep(flow.finish());
  if (paper.pages.empty()) {
    flow.start_page(Orientation::Portrait);
    keep(flow.finish());
  }
  for (std::size_t index = 0; has_footers && index < paper.pages.size(); ++index)
    draw_footer(paper.pages[index], report, index + 1, paper.pages.size());
  return paper;
}

}  // namespace sakkok::paper
