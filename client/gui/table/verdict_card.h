#pragma once

#include <optional>

#include "client/core/board/verdict.h"
#include "client/gui/common/box.h"

class wxDC;

namespace sakkok::gui {

// Tells the user that he is out, or how the game has ended. The UI map has verdict.headline,
// verdict.detail, verdict.outlook, and verdict.lines/ROW.
class VerdictCard {
 public:
  explicit VerdictCard(const Box& parent);
  VerdictCard(const VerdictCard&) = delete;
  VerdictCard& operator=(const VerdictCard&) = delete;

  void show(const std::optional<client::Verdict>& verdict);

 private:
  int line_height() const;
  void paint_lines(wxDC& dc) const;

  std::optional<client::Verdict> shown_;
  std::vector<client::Verdict::Line> lines_;
  Box card_;
  Label headline_, detail_;
  wxWindow* table_;
  Label outlook_;
};

}  // namespace sakkok::gui
