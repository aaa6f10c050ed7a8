#include "client/gui/paper/printer.h"

#include <wx/print.h>
#include <wx/wx.h>

#include <algorithm>

#include "base/error.h"
#include "base/translate.h"
#include "client/gui/common/text.h"
#include "client/gui/paper/printer_page.h"

namespace sakkok::gui {
namespace {

class PaperPrintout final : public wxPrintout {
 public:
  explicit PaperPrintout(const drawing::Paper& paper)
      : wxPrintout(to_wx(paper.title)), paper_(paper), painter_(paper.logo) {}

  bool has_failed() const { return has_failed_; }

  void GetPageInfo(int* least, int* most, int* first, int* last) override {
    *least = *first = 1;
    *most = *last = static_cast<int>(paper_.pages.size());
  }
  bool HasPage(int number) override { return number >= 1 && number <= std::ssize(paper_.pages); }

  bool OnPrintPage(int number) override {
    const wxSize sheet = GetDC()->GetSize();
    // Nothing may be thrown through the system's printing.
    try {
      paint_printer_page(GetDC()->GetHandle(), sheet.x, sheet.y, painter_,
                         paper_.pages.at(number - 1));
    } catch (const std::exception&) {
      has_failed_ = true;
    }
    return !has_failed_;
  }

 private:
  const drawing::Paper& paper_;
  drawing::PagePainter painter_;
  bool has_failed_ = false;
};

}  // namespace

// A page that lies the other way than its sheet is turned on it. One job can have pages of both
// kinds, and the print dialog of Windows 11 may forget the wish for landscape.
bool send_to_printer(wxWindow* parent, const drawing::Paper& paper) {
  PaperPrintout printout(paper);
  wxPrintDialogData job;
  job.GetPrintData().SetPaperId(wxPAPER_A4);
  const auto is_wide = [](const drawing::Page& page) { return page.width > page.height; };
  job.GetPrintData().SetOrientation(std::ranges::all_of(paper.pages, is_wide) ? wxLANDSCAPE
                                                                              : wxPORTRAIT);
  const wxLogNull quiet;
  const bool is_sent = wxPrinter(&job).Print(parent, &printout);
  if (!printout.has_failed() && (is_sent || wxPrinter::GetLastError() == wxPRINTER_CANCELLED))
    return is_sent;
  throw Error(Cause::Unavailable,
              tr("It could not be printed. Check the printer, or save a PDF and print that."));
}

}  // namespace sakkok::gui
