#pragma once

#include "documents/drawing/page.h"
#include "documents/report.h"

namespace sakkok::paper {

struct Slide {
  std::string championship;
  std::string time_of_day;
  std::string countdown;
  std::string message;
  std::string hint;  // in small print, where there is no message
  ReportTable table;
  std::string web_address;  // shown as a QR code, if there is one
};

// In the largest type that fits, with the rows spread over all the height.
drawing::Page draw_slide(const Slide& slide, double width, double height);

}  // namespace sakkok::paper
