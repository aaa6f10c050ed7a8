#pragma once

#include <utility>

#include "documents/drawing/text.h"
#include "documents/report.h"

namespace sakkok::paper {

// A printer cannot reach the edge.
constexpr double kPageMargin = 34;

// Fills pages from the top down. Each gets the report's heading and footer, because pages are hung
// up one by one.
class Flow {
 public:
  explicit Flow(const Report& report) : report_(report) {}

  // What an empty page has between its heading and its footer.
  drawing::Area room_on_new_page(drawing::Orientation orientation) const;
  // What is left of this page: nothing, if it lies the other way.
  double height_left(drawing::Orientation orientation) const;

  void start_page(drawing::Orientation orientation);
  // So that what comes next starts a page.
  void end_page() { room_.height = 0; }
  drawing::Page& page() { return pages_.back(); }
  drawing::Area take(double height) { return room_.take_top(height); }
  // Goes on over as many pages as it needs.
  void add_paragraph(std::string_view text, const drawing::Style& style);

  // Hands over the pages so far.
  std::vector<drawing::Page> finish() {
    end_page();
    return std::exchange(pages_, {});
  }

 private:
  drawing::Area draw_heading(drawing::Page& page) const;

  const Report& report_;
  std::vector<drawing::Page> pages_;
  drawing::Orientation orientation_ = drawing::Orientation::Portrait;
  drawing::Area room_;
};

// The head of the audit chain, and the page's number.
void draw_footer(drawing::Page& page, const Report& report, std::size_t number, std::size_t count);

}  // namespace sakkok::paper
