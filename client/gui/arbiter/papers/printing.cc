#include <wx/html/htmlwin.h>
#include <wx/html/htmprint.h>
#include <wx/print.h>
#include <wx/wx.h>
#ifdef __WXMSW__
#include <wx/dcprint.h>
#include <wx/msw/printwin.h>
#endif

#include "client/gui/arbiter/papers/papers.h"
#include "client/gui/common/text.h"
#include "client/gui/common/ui_map.h"

namespace sakkok::gui {
namespace {

constexpr int kPrintedPoints = 9;

// GTK asks for the range before the pages are counted, and would then offer the first page alone.
class WholePrintout final : public wxHtmlPrintout {
 public:
  using wxHtmlPrintout::wxHtmlPrintout;

  void GetPageInfo(int* least, int* most, int* first, int* last) override {
    wxHtmlPrintout::GetPageInfo(least, most, first, last);
    *last = *most;
  }
};

#ifdef __WXMSW__
// The print dialog of Windows 11 forgets that it was asked for landscape.
class Printer final : public wxWindowsPrinter {
 public:
  using wxWindowsPrinter::wxWindowsPrinter;

  wxDC* PrintDialog(wxWindow* parent) override {
    const bool wants_landscape = m_printDialogData.GetPrintData().GetOrientation() == wxLANDSCAPE;
    std::unique_ptr<wxDC> paper(wxWindowsPrinter::PrintDialog(parent));
    if (paper && wants_landscape && paper->GetSize().x < paper->GetSize().y) {
      wxPrintData& chosen = m_printDialogData.GetPrintData();
      chosen.SetOrientation(wxLANDSCAPE);
      auto turned = std::make_unique<wxPrinterDC>(chosen);
      if (turned->IsOk()) paper = std::move(turned);
    }
    return paper.release();
  }
};
#else
using Printer = wxPrinter;
#endif

// Opens the system's print dialog. False if the user cancels it.
bool send_to_printer(wxWindow* parent, const std::string& title, const std::string& html,
                     Orientation orientation) {
  WholePrintout printout(to_wx(title));
  printout.SetStandardFonts(kPrintedPoints);
  printout.SetMargins(12, 12, 12, 12, 3);
  printout.SetFooter(R"(<p align="right"><small>@PAGENUM@ / @PAGESCNT@</small></p>)");
  printout.SetHtmlText(to_wx(html));

  wxPrintDialogData job;
  job.GetPrintData().SetPaperId(wxPAPER_A4);
  job.GetPrintData().SetOrientation(orientation == Orientation::Landscape ? wxLANDSCAPE
                                                                          : wxPORTRAIT);
  const wxLogNull quiet;
  if (Printer(&job).Print(parent, &printout)) return true;
  if (wxPrinter::GetLastError() == wxPRINTER_CANCELLED) return false;
  throw Error(Cause::Unavailable, tr("It could not be printed. Check the printer, or save a web "
                                     "page and print that from a browser."));
}

}  // namespace

// wxWidgets' own preview is a frame, which gets no input while a dialog is open.
void print_html(const std::string& title, const std::string& html, Orientation orientation) {
  Dialog dialog(title, orientation == Orientation::Landscape ? 1060 : 760);
  auto* const page = new wxHtmlWindow(dialog.body().window(), wxID_ANY, wxDefaultPosition,
                                      wxDefaultSize, wxHW_SCROLLBAR_AUTO | wxBORDER_SIMPLE);
  page->SetStandardFonts(kPrintedPoints);
  page->SetBorders(dip(page, kWideGap));
  page->SetPage(to_wx(html));
  set_name(page, "print-preview");
  dialog.body().add(page, {.height = 520});
  dialog
      .accept(tr("Print…"),
              [&] {
                if (send_to_printer(wxGetTopLevelParent(page), title, html, orientation))
                  dialog.close();
              })
      .focus();
  dialog.run();
}

void print_report(const Report& report) {
  print_html(report.title, printable_report(report),
             prints_sideways(report) ? Orientation::Landscape : Orientation::Portrait);
}

}  // namespace sakkok::gui
