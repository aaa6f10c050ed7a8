#include "client/gui/common/flat_button.h"

#include <fmt/format.h>
#include <wx/dcbuffer.h>
#include <wx/wx.h>

#include "client/gui/common/layout.h"
#include "client/gui/common/screen_reader.h"
#include "client/gui/common/text.h"
#include "client/gui/common/ui_map.h"

namespace sakkok::gui {
namespace {

class FlatWindow final : public wxWindow {
 public:
  using Look = FlatButton::Look;

  FlatWindow(wxWindow* parent, Look look, const wxString& text, Action action)
      : look_(look), text_(text), action_(std::move(action)) {
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE);
    SetFont(font(Font::Body));
    SetCursor(wxCURSOR_HAND);
    tell_screen_reader();
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
    Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent& event) {
      if (look_ == Look::Tab) SetFocus();
      defer(this, close && cross().Contains(event.GetPosition()) ? close : action_);
    });
    Bind(wxEVT_MIDDLE_UP, [this](wxMouseEvent&) { defer(this, close); });
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
      const bool presses = event.GetKeyCode() == WXK_RETURN || event.GetKeyCode() == WXK_SPACE;
      presses ? defer(this, action_) : event.Skip();
    });
    for (const auto& type : {wxEVT_ENTER_WINDOW, wxEVT_LEAVE_WINDOW}) {
      Bind(type, [this](wxMouseEvent& event) { change(hovered_, event.Entering()); });
    }
    for (const auto& type : {wxEVT_SET_FOCUS, wxEVT_KILL_FOCUS}) {
      Bind(type, [this](wxFocusEvent& event) {
        Refresh();
        event.Skip();
      });
    }
  }

  void SetLabel(const wxString& label) override {
    change(text_, label);
    tell_screen_reader();
  }
  void tell_screen_reader() {
    const Role role = look_ == Look::Link  ? Role::Link
                      : look_ == Look::Tab ? Role::Tab
                                           : Role::Button;
    describe(this, role,
             (meaning.empty() ? from_wx(text_) : meaning) +
                 (badge > 0 ? fmt::format(" ({})", badge) : ""));
  }
  wxString GetLabel() const override { return text_; }

  template <typename Value>
  void change(Value& member, const Value& value) {
    if (std::exchange(member, value) != value) Refresh();
  }

  wxRect cross() const {
    const wxSize size = GetClientSize();
    return {size.x - size.y, 0, size.y, size.y};
  }

  bool active = false;
  int badge = 0;
  std::string meaning;
  Action close;

 private:
  int margin() const { return FromDIP(look_ == Look::Link ? 1 : 12); }

  wxSize DoGetBestSize() const override {
    const int height = GetCharHeight() + FromDIP(look_ == Look::Link ? 4 : 12);
    if (look_ == Look::Sidebar) return {1, height};
    return {GetTextExtent(text_).x + 2 * margin() + (badge > 0 ? height : 0), height};
  }

  void paint() {
    wxAutoBufferedPaintDC dc(this);
    const wxSize size = GetClientSize();
    const bool lit = look_ == Look::Sidebar && (active || hovered_);
    dc.SetBackground(lit ? colour(Colour::SidebarActive) : GetParent()->GetBackgroundColour());
    dc.Clear();
    dc.SetPen(*wxTRANSPARENT_PEN);
    if (active) {
      const int bar = FromDIP(3);
      dc.SetBrush(colour(look_ == Look::Tab ? Colour::Accent : Colour::SidebarText));
      dc.DrawRectangle(look_ == Look::Tab ? wxRect(0, size.y - bar, size.x, bar)
                                          : wxRect(0, 0, bar, size.y));
    }
    int right = size.x - margin();
    if (close) right = paint_cross(dc);
    if (badge > 0) right = paint_badge(dc, right);

    dc.SetFont(look_ == Look::Link && hovered_ ? GetFont().Underlined() : GetFont());
    dc.SetTextForeground(colour(text_colour()));
    const wxString text =
        look_ == Look::Sidebar
            ? wxControl::Ellipsize(text_, dc, wxELLIPSIZE_END, std::max(1, right - margin()), 0)
            : text_;
    dc.DrawText(text, margin(), (size.y - dc.GetCharHeight()) / 2);
    if (HasFocus()) {
      dc.SetBrush(*wxTRANSPARENT_BRUSH);
      dc.SetPen(wxPen(colour(text_colour()), 1, wxPENSTYLE_DOT));
      dc.DrawRectangle(wxRect(size));
    }
  }

  Colour text_colour() const {
    if (look_ == Look::Sidebar) return Colour::SidebarText;
    return look_ == Look::Link || active || hovered_ ? Colour::Accent : Colour::Muted;
  }

  // These two return where the room for the text ends.
  int paint_cross(wxDC& dc) const {
    const wxRect arms = wxRect(0, 0, FromDIP(8), FromDIP(8)).CentreIn(cross());
    const wxDCPenChanger pen(dc, wxPen(colour(Colour::SidebarMuted), FromDIP(2)));
    dc.DrawLine(arms.GetTopLeft(), arms.GetBottomRight());
    dc.DrawLine(arms.GetBottomLeft(), arms.GetTopRight());
    return cross().x;
  }

  int paint_badge(wxDC& dc, int right) const {
    const wxString count = to_wx(std::to_string(badge));
    dc.SetFont(font(Font::Small).Bold());
    const int height = dc.GetCharHeight() + FromDIP(2);
    const int width = std::max(height, dc.GetTextExtent(count).x + FromDIP(8));
    const wxRect disc(right - width, (GetClientSize().y - height) / 2, width, height);
    dc.SetBrush(colour(Colour::Danger));
    dc.DrawRoundedRectangle(disc, height / 2.0);
    dc.SetTextForeground(colour(Colour::OnAccent));
    dc.DrawLabel(count, disc, wxALIGN_CENTER);
    return disc.x - FromDIP(4);
  }

  Look look_;
  wxString text_;
  Action action_;
  bool hovered_ = false;
};

FlatWindow& flat(wxWindow* window) { return dynamic_cast<FlatWindow&>(*window); }

}  // namespace

FlatButton::FlatButton(wxWindow* parent, Look look, std::string_view name, std::string_view text,
                       Action action)
    : Button(new FlatWindow(parent, look, to_wx(text), std::move(action))) {
  set_name(window_, name, [&button = flat(window_)] {
    std::vector<Part> parts;
    const wxRect cross = button.cross();
    if (button.close) parts.push_back({"close", cross.x, cross.y, cross.width, cross.height});
    if (button.badge > 0) parts.push_back({.name = "badge", .text = std::to_string(button.badge)});
    return parts;
  });
}

void FlatButton::set_active(bool active) const {
  flat(window_).change(flat(window_).active, active);
}

void FlatButton::set_badge(int count) const {
  if (flat(window_).badge == count) return;
  flat(window_).change(flat(window_).badge, count);
  flat(window_).tell_screen_reader();
  relayout(window_);
}

void FlatButton::set_meaning(std::string_view words) const {
  flat(window_).meaning = words;
  flat(window_).tell_screen_reader();
  set_tooltip(words);
}

void FlatButton::on_close(Action action) const { flat(window_).close = std::move(action); }

}  // namespace sakkok::gui
