#pragma once

#include <string>
#include <vector>

#include "base/translate.h"
#include "client/gui/common/box.h"
#include "documents/formats.h"

namespace sakkok::gui {

// A form's row that asks for a file's format. The UI map calls it export.format.
class FormatChoice {
 public:
  explicit FormatChoice(Box box, const std::string& label = tr("Save the file as"))
      : row_(box.field(label)), choice_(row_.choice("export.format", {})) {
    offer(true);
  }

  void show(bool shown) const { row_.show(shown); }
  Box row() const { return row_; }

  // A CSV holds one table only.
  void offer(bool is_one_table) {
    formats_.clear();
    std::vector<std::string> texts;
    for (const ExportFormat format : kExportFormats) {
      if (!is_one_table && format_extension(format) == ".csv") continue;
      formats_.push_back(format);
      texts.push_back(format_description(format));
    }
    choice_.set_options(texts);
  }

  ExportFormat value() const { return formats_.at(choice_.index()); }

 private:
  Box row_;
  Choice choice_;
  std::vector<ExportFormat> formats_;
};

}  // namespace sakkok::gui
