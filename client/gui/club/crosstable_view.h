#pragma once

#include "api/results.h"
#include "client/gui/common/box.h"
#include "documents/report.h"

namespace sakkok::gui {

// The crosstable. The opponents are told over a cell, and under the table for the chosen row. The
// UI map has NAME and NAME.story.
class CrosstableView {
 public:
  CrosstableView(Box box, const std::string& name, std::string hint = {});
  CrosstableView(const CrosstableView&) = delete;
  CrosstableView& operator=(const CrosstableView&) = delete;

  const Table& table() const { return table_; }
  void update(const api::Standings& standings, std::optional<std::size_t> highlighted_row = {});

 private:
  void tell_of_chosen() const;

  Table table_;
  Label story_;
  std::string hint_;
  ReportTable shown_;
};

}  // namespace sakkok::gui
