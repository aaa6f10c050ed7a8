#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "base/translate.h"
#include "documents/captions.h"
#include "documents/paper/marks.h"
#include "documents/paper/parts.h"
#include "proto/settings/stationery.h"

namespace sakkok::paper {
namespace {

using namespace drawing;

constexpr Ink kDiplomaInk = 0x6b4a1f;

std::string ordinal(int rank, bool is_hungarian) {
  if (is_hungarian) return fmt::format("{}.", rank);
  const int last = rank % 100 / 10 == 1 ? 0 : rank % 10;
  return fmt::format("{}{}", rank, last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
}

class DiplomaDesign {
 public:
  DiplomaDesign(const Diplomas& diplomas, const Report& report)
      : diplomas_(diplomas), report_(report) {
    const std::string& own_text = report.stationery.diploma_text;
    std::istringstream text(own_text.empty() ? usual_diploma_text() : own_text);
    for (std::string line; std::getline(text, line);) add_line(line);
    Page blank = a4_page(Orientation::Portrait);
    room_ = draw_border(blank);
    draw_club(blank);
    draw_signatures(blank);
    blank_ = std::make_shared<Page>(std::move(blank));
  }

  Page filled_in(const Diplomas::Holder& holder) const {
    constexpr double kStep = 0.9;
    std::vector<TextBlock> blocks;
    double height = room_.height + 1;
    for (double scale = 1; height > room_.height; scale *= kStep) {
      blocks = set_lines(holder, scale);
      height = 0;
      for (const TextBlock& block : blocks) height += spaced_height(block);
    }
    Page page{blank_->width, blank_->height, {Inset{blank_}}};
    Area rest = room_.inset(0, (room_.height - height) / 2);
    for (const TextBlock& block : blocks) block.draw(page, rest.take_top(spaced_height(block)));
    return page;
  }

 private:
  struct Line {
    std::string text;
    Style style;
  };

  static double spaced_height(const TextBlock& block) { return block.height() + block.style.size; }

  // The first line is the heading. The name and the championship stand out on lines of their own.
  void add_line(const std::string& text) {
    std::vector<Blank> blanks;
    const std::string rest = fill_blanks(text, [&](Blank blank, bool) {
      blanks.push_back(blank);
      return std::string();
    });
    const auto is_only = [&](Blank blank) { return rest.empty() && blanks == std::vector{blank}; };
    Style style{17, Face::Serif, kBlackInk, Align::Centre};
    if (is_only(Blank::Name)) {
      style = {32, Face::SerifBold, kBlackInk, Align::Centre};
    } else if (lines_.empty()) {
      style = {52, Face::SerifBold, kDiplomaInk, Align::Centre};
    } else if (is_only(Blank::Championship)) {
      style.size = 23;
    }
    lines_.push_back({text, style});
  }

  std::string value_of(Blank blank, bool is_hungarian, const Diplomas::Holder& holder) const {
    const LanguageScope scope(is_hungarian ? Language::Hungarian : Language::English);
    switch (blank) {
      case Blank::Name: return holder.name;
      case Blank::Club: return holder.club;
      case Blank::Rank: return ordinal(holder.rank, is_hungarian);
      case Blank::Points: return number_caption(holder.points);
      case Blank::Prizes: return holder.prizes;
      case Blank::Championship: return report_.title;
      case Blank::Venue: return diplomas_.venue;
      case Blank::Date: break;
    }
    return diplomas_.date;
  }

  // A line goes if it has blanks and all are empty, as "Prize: {prizes}" is for most.
  std::vector<TextBlock> set_lines(const Diplomas::Holder& holder, double scale) const {
    std::vector<TextBlock> blocks;
    for (const Line& line : lines_) {
      bool has_blanks = false;
      bool has_values = false;
      const std::string text = fill_blanks(line.text, [&](Blank blank, bool is_hungarian) {
        std::string value = value_of(blank, is_hungarian, holder);
        has_blanks = true;
        has_values = has_values || !value.empty();
        return value;
      });
      if (has_blanks && !has_values) continue;
      Style style = line.style;
      style.size *= scale;
      const double most_height = style.face == Face::SerifBold ? 2.5 * style.size : room_.height;
      blocks.push_back(set_text(text, style, room_.width, most_height));
    }
    return blocks;
  }

  // A chequered band, with the four armies in its corners.
  static Area draw_border(Page& page) {
    constexpr int kAcross = 47;
    constexpr int kDown = 69;
    constexpr double kSquare = 11;
    const Area outer = page.area().inset((page.width - kAcross * kSquare) / 2,
                                         (page.height - kDown * kSquare) / 2);
    const Area middle = outer.inset(kSquare / 2, kSquare / 2);
    Outline squares;
    const auto add_square = [&](int x, int y) {
      const Area at{outer.x + x * kSquare, outer.y + y * kSquare, kSquare, kSquare};
      squares.move_to({at.x, at.y}).line_to({at.right(), at.y});
      squares.line_to({at.right(), at.bottom()}).line_to({at.x, at.bottom()}).close();
    };
    for (int x = 2; x + 1 < kAcross; x += 2) {
      for (const int y : {0, kDown - 1}) add_square(x, y);
    }
    for (int y = 2; y + 1 < kDown; y += 2) {
      for (const int x : {0, kAcross - 1}) add_square(x, y);
    }
    page.add(Shape{squares, 0xcdb288});
    page.frame(outer, kDiplomaInk, 1);
    page.frame(outer.inset(kSquare, kSquare), kDiplomaInk, 1);
    page.frame(outer.inset(kSquare + 5, kSquare + 5), kDiplomaInk, 0.4);
    const PerArmy<Point> corners{{{{middle.x, middle.bottom()},
                                   {middle.x, middle.y},
                                   {middle.right(), middle.y},
                                   {middle.right(), middle.bottom()}}}};
    for (const Army army : kArmies) draw_mark(page, army, 0, corners[army], 2 * kSquare);
    return outer.inset(44, 40);
  }

  void draw_club(Page& page) {
    if (!report_.stationery.logo.empty()) page.add(LogoPlace{room_.take_top(100).inset(110, 4)});
    write(page, report_.club, room_.take_top(38), {15, Face::Serif, kGreyInk, Align::Centre});
  }

  void draw_signatures(Page& page) {
    const Style small{9.5, Face::Serif, kGreyInk, Align::Centre};
    if (!diplomas_.is_final)
      write(page, tr("The championship is not over yet."), room_.take_bottom(14), small);
    Area both = room_.take_bottom(40);
    const auto sign = [&](Area area, const std::string& text) {
      page.line({area.x, area.y}, {area.right(), area.y}, kBlackInk);
      const TextBlock block = set_text(text, small, area.width, area.height - 4);
      block.draw(page, area.take_top(block.height() + 6));
    };
    const std::string& chief = diplomas_.chief_arbiter;
    sign(both.take_left(170), (chief.empty() ? "" : chief + "\n") + tr("Chief arbiter"));
    sign(both.take_right(170), tr("For the club"));
    room_.take_bottom(48);
    write(page, (diplomas_.venue.empty() ? "" : diplomas_.venue + ", ") + diplomas_.date,
          room_.take_bottom(32), {13, Face::Serif, kBlackInk, Align::Centre});
  }

  const Diplomas& diplomas_;
  const Report& report_;
  std::vector<Line> lines_;
  Area room_;  // for the text
  std::shared_ptr<const Page> blank_;
};

}  // namespace

std::vector<Page> diploma_pages(const Diplomas& diplomas, const Report& report) {
  const DiplomaDesign design(diplomas, report);
  std::vector<Page> pages;
  pages.reserve(diplomas.holders.size());
  for (const Diplomas::Holder& holder : diplomas.holders) pages.push_back(design.filled_in(holder));
  return pages;
}

}  // namespace sakkok::paper
