#include <array>

#include "base/translate.h"
#include "documents/paper/marks.h"
#include "documents/paper/parts.h"
#include "engine/rules/names.h"

namespace sakkok::paper {
namespace {

using namespace drawing;

constexpr Style kFormLabel{7.5, Face::Bold, kGreyInk, Align::Centre};

// One table's form.
class TableForm {
 public:
  TableForm(Page& page, const TableForms& forms, std::size_t index, const Report& report)
      : page_(page), forms_(forms), table_(forms.tables[index]), report_(report) {}

  // It lies in the middle of the table, and each name faces the one who sits on that side.
  void draw_card(Area area) const {
    constexpr double kBand = 74;
    const Area square = area.take_left(area.height);
    page_.frame(square, kBlackInk, 1.5);
    const std::array<Point, 4> origins{{{square.x + kBand, square.bottom() - kBand},
                                        {square.x + kBand, square.y + kBand},
                                        {square.right() - kBand, square.y + kBand},
                                        {square.right() - kBand, square.bottom() - kBand}}};
    for (const Army army : kArmies) {
      Page band{square.width - 2 * kBand, kBand};
      Area room = band.area().inset(0, 4);
      draw_army(band, army, room.take_top(20), Align::Centre);
      write(band, table_.names[army], room, {21, Face::Bold, kBlackInk, Align::Centre});
      page_.add(Inset{std::make_shared<Page>(std::move(band)), origins.at(index_of(army)), 1,
                      index_of(army)});
    }
    Area middle = square.inset(kBand, kBand);
    page_.frame(middle, kRuleInk, 1);
    middle = middle.inset(8, 14);
    write(page_, tr("Table"), middle.take_bottom(26), {20, Face::Plain, kGreyInk, Align::Centre});
    write(page_, std::to_string(table_.number), middle,
          {120, Face::Bold, kBlackInk, Align::Centre});

    area.take_left(14);
    if (has_logo()) page_.add(LogoPlace{area.take_top(76).inset(0, 4)});
    const Style plain{.size = 9, .ink = kGreyInk, .align = Align::Centre};
    write(page_, report_.club, area.take_top(40), plain);
    write(page_, report_.title, area.take_top(76), {14, Face::Bold, kBlackInk, Align::Centre});
    write(page_, forms_.round, area.take_top(50), {20, Face::Bold, kBlackInk, Align::Centre});
    std::string occasion = report_.venue_and_days;
    if (const std::size_t dot = occasion.rfind(" · "); dot != std::string::npos)
      occasion.replace(dot, std::string_view(" · ").size(), "\n");
    write(page_, occasion, area.take_top(50), plain);
    if (has_partners(forms_.game)) write(page_, partners_note(), area.take_bottom(50), plain);
  }

  void draw_result_slip(Area area) const {
    draw_head(area, tr("Result slip"));
    Area foot = area.take_bottom(24);
    foot.take_top(12);
    draw_arbiters_line(foot.take_right(200));
    write(page_,
          has_partners(forms_.game) ? tr("Winners write 1, losers 2. In a draw all write 1.")
                                    : tr("Equals write the same place."),
          foot, {.size = 8, .ink = kGreyInk});
    Area titles = area.take_top(13);
    const std::array<std::pair<std::string, double>, 3> boxes{
        {{tr("Signature"), 150}, {tr("Kings taken"), 64}, {tr_in("prize", "Place"), 64}}};
    for (const auto& [title, width] : boxes)
      write(page_, title, titles.take_right(width), kFormLabel);
    const double height = area.height / kArmies.size();
    for (const Army army : kArmies) {
      Area row = area.take_top(height);
      page_.frame(row, kBlackInk);
      for (const auto& box : boxes) page_.frame(row.take_right(box.second), kBlackInk);
      row = row.inset(5, 1);
      draw_army(page_, army, row.take_left(62).inset(0, (row.height - 14) / 2), Align::Left);
      write(page_, table_.names[army], row, {12});
    }
  }

  void draw_score_sheet(Area area) const {
    constexpr int kRows = 32;
    draw_head(area, tr("Score sheet"));
    draw_arbiters_line(area.take_bottom(26).take_bottom(12).take_right(200));
    Area players = area.take_top(84);
    const double width = players.width / kArmies.size();
    for (const Army army : kArmies) {
      Area box = players.take_left(width);
      page_.frame(box, kBlackInk);
      box = box.inset(4, 3);
      draw_army(page_, army, box.take_top(13), Align::Left);
      write(page_, table_.names[army], box.take_top(27), {10.5, Face::Bold});
      for (const std::string& label : {tr_in("prize", "Place"), tr("Signature")})
        write(page_, label + ":", box.take_top(19), {.size = 7.5, .ink = kGreyInk});
    }
    area.take_top(8);
    draw_move_grid(area.take_left(area.width / 2 - 4), 1, kRows);
    area.take_left(8);
    draw_move_grid(area, kRows + 1, kRows);
  }

 private:
  bool has_logo() const { return !report_.stationery.logo.empty(); }
  static std::string partners_note() { return tr("Partners sit opposite each other."); }

  static void draw_army(Page& page, Army army, Area area, Align align) {
    const Style style{area.height * 0.7};
    const double side = area.height;
    if (align == Align::Centre)
      area.take_left((area.width - side * 1.2 - text_width(army_name(army), style)) / 2);
    draw_mark(page, army, 0, area.take_left(side).centre(), side * 0.8);
    area.take_left(side * 0.2);
    write(page, army_name(army), area, style);
  }

  void draw_head(Area& area, const std::string& kind) const {
    Area head = area.take_top(40);
    area.take_top(4);
    if (has_logo()) page_.add(LogoPlace{head.take_left(46).take_left(40)});
    Area right = head.take_right(190);
    write(page_, tr("{0}, table {1}", forms_.round, table_.number), right.take_top(24),
          {16, Face::Bold, kBlackInk, Align::Right});
    write(page_, kind + " · " + variant_name(forms_.game), right,
          {9, Face::Plain, kGreyInk, Align::Right});
    head.take_right(8);
    write(page_, report_.title, head.take_top(22), {12, Face::Bold});
    const bool has_both = !report_.club.empty() && !report_.venue_and_days.empty();
    write(page_, report_.club + (has_both ? " · " : "") + report_.venue_and_days, head,
          {.size = 8, .ink = kGreyInk});
  }

  void draw_arbiters_line(Area area) const {
    write(page_, tr("Arbiter") + ":", area.take_left(56).inset(3, 0),
          {8, Face::Plain, kGreyInk, Align::Right});
    page_.line({area.x, area.bottom()}, {area.right(), area.bottom()}, kBlackInk);
  }

  void draw_move_grid(Area area, int first_number, int rows) const {
    constexpr double kNumberWidth = 18;
    const double width = (area.width - kNumberWidth) / kArmies.size();
    Area titles = area.take_top(15).inset(0, 1.5);
    titles.take_left(kNumberWidth);
    for (const Army army : kArmies) draw_army(page_, army, titles.take_left(width), Align::Centre);
    Area rest = area;
    for (int row = 0; row < rows; ++row) {
      Area line = rest.take_top(area.height / rows);
      if (row > 0) page_.line({line.x, line.y}, {line.right(), line.y}, kGreyInk, 0.3);
      write(page_, std::to_string(first_number + row), line.take_left(kNumberWidth), kFormLabel);
    }
    for (const Army army : kArmies) {
      const double x = area.x + kNumberWidth + width * index_of(army);
      page_.line({x, area.y}, {x, area.bottom()}, kBlackInk);
    }
    page_.frame(area, kBlackInk, 0.8);
  }

  Page& page_;
  const TableForms& forms_;
  const TableForms::Table& table_;
  const Report& report_;
};

}  // namespace

std::vector<Page> form_pages(const TableForms& forms, const Report& report) {
  const auto pages = [&](std::size_t per_page, void (TableForm::*draw)(Area) const) {
    return pages_of_slips(forms.tables.size(), per_page,
                          [&](Page& page, Area area, std::size_t index) {
                            (TableForm(page, forms, index, report).*draw)(area);
                          });
  };
  switch (forms.kind) {
    case TableForms::Kind::Cards: return pages(2, &TableForm::draw_card);
    case TableForms::Kind::ResultSlips: return pages(4, &TableForm::draw_result_slip);
    case TableForms::Kind::ScoreSheets: break;
  }
  return pages(1, &TableForm::draw_score_sheet);
}

}  // namespace sakkok::paper
