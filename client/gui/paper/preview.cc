#include "client/gui/paper/preview.h"

#include <wx/wx.h>

#include "base/translate.h"
#include "client/gui/paper/printer.h"
#include "documents/paper/paper.h"

namespace sakkok::gui {

Preview::Preview(const std::string& title, Readers readers)
    : readers_(readers),
      dialog_(title, 780),
      choices_(dialog_.body().row()),
      view_(dialog_.body(), "print-preview", {.grow = 1, .height = 450}) {
  const Box foot = dialog_.body().row();
  count_ = foot.paragraph("", Font::Body, Colour::Muted);
  save_ = foot.button("preview.pdf", tr("Save as PDF…"), [this] { save_pdf(); });
  saving_.emplace(dialog_);
  print_ = dialog_.accept(tr("Print…"), [this] {
    if (paper_ && send_to_printer(wxGetTopLevelParent(view_.window()), *paper_)) dialog_.close();
  });
}

void Preview::show(ReportMaker make) {
  laying_out_.forget();
  dialog_.error().clear();
  view_.set(paper_ = nullptr);
  for (const Button& button : {save_, print_}) button.enable(false);
  count_.set(tr("Making the pages…"));
  laying_out_.run(
      [make = std::move(make)] {
        Report report = make();
        auto pages = std::make_shared<const drawing::Paper>(paper::lay_out(report));
        return std::pair(std::move(report), std::move(pages));
      },
      [this](auto made) {
        for (const Button& button : {save_, print_}) button.enable();
        if (report_.tables.empty()) print_.focus();  // the first time, and not away from a choice
        std::tie(report_, paper_) = std::move(made);
        view_.set(paper_);
        count_.set(tr_count("{} page", "{} pages", std::ssize(paper_->pages)));
      },
      [this](const Error& error) {
        count_.set({});
        dialog_.error().error_handler()(error);
      });
}

void Preview::save_pdf() {
  if (!paper_) return;
  if (const auto path = choose_target(report_, ExportFormat::Pdf))
    saving_->save([report = report_] { return report; }, ExportFormat::Pdf, *path, readers_);
}

void preview_report(const std::string& title, ReportMaker make, Readers readers) {
  Preview preview(title, readers);
  preview.show(std::move(make));
  preview.run();
}

}  // namespace sakkok::gui
