#include "client/gui/common/paragraph.h"

#include <wx/dcbuffer.h>
#include <wx/wx.h>

#include "client/gui/common/layout.h"
#include "client/gui/common/screen_reader.h"
#include "client/gui/common/text.h"

namespace sakkok::gui {
namespace {

class Paragraph final : public wxWindow {
 public:
  explicit Paragraph(wxWindow* parent) {
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, {1, 1}, wxFULL_REPAINT_ON_RESIZE);
    SetMinSize(wxDefaultSize);
    describe(this, Role::Text, {});

    Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
    Bind(wxEVT_SIZE, [this](wxSizeEvent&) { wrap(); });
  }

  void SetLabel(const wxString& label) override {
    text_ = label;
    describe(this, Role::Text, from_wx(label));
    wrap();
    Refresh();
  }
  wxString GetLabel() const override { return text_; }
  bool AcceptsFocus() const override { return false; }

 private:
  wxSize DoGetBestSize() const override {
    return {1, line_height() * std::max(1, static_cast<int>(lines_.size()))};
  }

  int line_height() const { return GetCharHeight() + FromDIP(2); }

  void wrap() {
    const std::size_t before = lines_.size();
    lines_.clear();
    wxClientDC dc(this);
    dc.SetFont(GetFont());
    for (const wxString& line : wxSplit(text_, '\n', '\0')) wrap_line(dc, line);
    if (lines_.size() != before) relayout(this);
  }

  void wrap_line(const wxDC& dc, const wxString& line) {
    const int width = GetClientSize().x;
    const bool has_its_width = width > FromDIP(24);
    wxArrayInt ends;
    std::size_t start = 0;
    if (has_its_width && !line.empty()) dc.GetPartialTextExtents(line, ends);
    for (std::size_t at = 1; at < ends.size(); ++at) {
      if (line[at] == ' ' || at == start) continue;
      // GTK rounds each letter's width, so near the edge the line is measured as a whole.
      if (ends[at] - (start == 0 ? 0 : ends[start - 1]) <= width * 9 / 10) continue;
      if (dc.GetTextExtent(line.substr(start, at + 1 - start)).x <= width) continue;
      const std::size_t blank = line.rfind(' ', at);
      const std::size_t next = blank != wxString::npos && blank >= start ? blank + 1 : at;
      lines_.push_back(line.substr(start, next - start));
      start = next;
    }
    lines_.push_back(line.substr(start));
  }

  void paint() {
    wxAutoBufferedPaintDC dc(this);
    dc.SetBackground(GetBackgroundColour());
    dc.Clear();
    dc.SetFont(GetFont());
    dc.SetTextForeground(GetForegroundColour());
    int y = FromDIP(1);
    for (const wxString& line : lines_) {
      dc.DrawText(line, 0, y);
      y += line_height();
    }
  }

  wxString text_;
  std::vector<wxString> lines_;
};

}  // namespace

wxWindow* make_paragraph(wxWindow* parent) { return new Paragraph(parent); }

}  // namespace sakkok::gui
