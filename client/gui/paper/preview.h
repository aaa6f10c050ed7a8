#pragma once

#include "client/gui/paper/page_view.h"
#include "client/gui/paper/saving.h"

namespace sakkok::gui {

// The pages as they will be, from where they go to a printer or into a PDF. wxWidgets' own preview
// is a frame, which gets no input while a dialog is open.
class Preview {
 public:
  explicit Preview(const std::string& title, Readers readers = Readers::Usual);

  // A row above the pages, for choices.
  Box choices() const { return choices_; }
  // Takes the place of what is shown.
  void show(ReportMaker make);
  void run() { dialog_.run(); }

 private:
  void save_pdf();

  Readers readers_;
  Dialog dialog_;
  Box choices_;
  PageView view_;
  Label count_;
  Button save_;
  Button print_;

  std::optional<SavingBar> saving_;
  Report report_;
  std::shared_ptr<const drawing::Paper> paper_;
  Tasks laying_out_;
};

void preview_report(const std::string& title, ReportMaker make, Readers readers = Readers::Usual);

}  // namespace sakkok::gui
