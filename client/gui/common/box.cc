#include "client/gui/common/box.h"

#include <wx/spinctrl.h>
#include <wx/wx.h>

#include "client/gui/common/double_click.h"
#include "client/gui/common/layout.h"
#include "client/gui/common/paragraph.h"
#include "client/gui/common/screen_reader.h"
#include "client/gui/common/sizers.h"
#include "client/gui/common/text.h"
#include "client/gui/common/ui_map.h"

namespace sakkok::gui {
namespace {

// Loses its colour while it is disabled, which a coloured native button does not.
class PrimaryButton final : public wxButton {
 public:
  PrimaryButton(wxWindow* parent, const wxString& text, long style = 0)
      : wxButton(parent, wxID_ANY, text, wxDefaultPosition, wxDefaultSize, style) {
    tint(true);
  }

  bool Enable(bool enabled) override {
    tint(enabled);
    return wxButton::Enable(enabled);
  }

#ifdef __WXMSW__
  // Under the pointer Windows paints its own pale background, on which our white text would vanish.
  bool MSWOnDraw(WXDRAWITEMSTRUCT* item) override {
    if (IsEnabled()) {
      const bool is_hot = HasCapture() || IsMouseInWindow();
      m_backgroundColour = colour(is_hot ? Colour::AccentTint : Colour::Accent);
      m_foregroundColour = colour(is_hot ? Colour::Text : Colour::OnAccent);
    }
    return wxButton::MSWOnDraw(item);
  }
#endif

 private:
  void tint(bool enabled) {
    SetBackgroundColour(colour(enabled ? Colour::Accent : Colour::Border));
    SetForegroundColour(colour(enabled ? Colour::OnAccent : Colour::Muted));
  }
};

wxWindow* make_panel(wxWindow* parent) {
  return new wxPanel(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                     wxTAB_TRAVERSAL | wxFULL_REPAINT_ON_RESIZE);
}

enum class SecondClick { Ignored, Counts };

wxButton* acting(wxButton* button, Action action, SecondClick second = SecondClick::Ignored) {
  button->Bind(wxEVT_BUTTON, [button, second, action = std::move(action)](wxCommandEvent&) {
    if (second == SecondClick::Ignored && is_second_click(button)) return;
    // A busy PC can queue two presses, of which the first disables the button.
    defer(button, [button, action] {
      if (button->IsEnabled() && action) action();
    });
  });
  return button;
}

// On a small screen a tall list or picture leaves room for the buttons under it.
int height_on_this_screen(const wxWindow* window, int wanted) {
  constexpr int kRestOfADialog = 190;
  constexpr int kAlwaysFits = 200;
  if (wanted <= kAlwaysFits) return dip(window, wanted);
  const int room = work_area_size(window).y - dip(window, kRestOfADialog);
  return std::min(dip(window, wanted), std::max(room, dip(window, kAlwaysFits)));
}

bool takes_a_value(const wxWindow* control) {
  return dynamic_cast<const wxTextCtrl*>(control) != nullptr ||
         dynamic_cast<const wxChoice*>(control) != nullptr ||
         dynamic_cast<const wxSpinCtrl*>(control) != nullptr;
}

long style_of(TextKind kind) {
  switch (kind) {
    case TextKind::Line: return 0;
    case TextKind::Password: return wxTE_PASSWORD;
    case TextKind::Lines: return wxTE_MULTILINE;
    case TextKind::ReadOnlyLine: return wxTE_READONLY;
    case TextKind::ReadOnlyLines:
      return wxTE_MULTILINE | wxTE_READONLY | wxTE_RICH2 | wxBORDER_NONE;
  }
  return 0;
}

class TextBox final : public wxTextCtrl {
 public:
  TextBox(wxWindow* parent, TextKind kind) {
    Create(parent, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, style_of(kind));
  }

#ifdef __WXMSW__
  // Rich text shows its scroll bars only when it needs them.
  WXDWORD MSWGetStyle(long style, WXDWORD* extended) const override {
    constexpr WXDWORD kDisableNoScroll = 0x2000;
    return wxTextCtrl::MSWGetStyle(style, extended) & ~kDisableNoScroll;
  }
#endif
};

}  // namespace

Box::Box(wxWindow* window, bool horizontal, Place place)
    : Control(window), items_(make_gap_sizer(window, horizontal, dip(window, place.gap))) {
  auto* const margins = new wxBoxSizer(wxVERTICAL);
  margins->Add(items_, 1, wxEXPAND | wxALL, dip(window, place.padding));
  window->SetSizer(margins);
}

Box Box::fill(wxWindow* window, Place place) { return {window, false, place}; }

bool Box::is_row() const { return !items_->IsVertical(); }

void Box::add(wxWindow* child, Place place) const {
  const wxSize least = child->GetMinSize();
  child->SetMinSize({place.width > 0 ? dip(child, place.width) : least.x,
                     place.height > 0 ? height_on_this_screen(child, place.height) : least.y});
  items_->Add(child, place.grow, wxEXPAND);
  relayout(window_);
}

void Box::add_control(wxWindow* control, std::string_view name, Place place, bool wide) const {
  control->SetFont(font(Font::Body));
  set_name(control, name);
  // GTK does not know that the label before a field belongs to it.
  if (const auto* label = dynamic_cast<wxStaticText*>(window_->GetChildren().front());
      is_row() && label != nullptr && takes_a_value(control)) {
    describe(control, Role::Native, from_wx(label->GetLabelText()));
  }
  if (is_row() && wide && place.width == 0) place.grow = std::max(place.grow, 1);
  add(control, place);
  const int in_column = wide && place.width == 0 ? wxEXPAND : 0;
  items_->GetItem(control)->SetFlag(is_row() ? wxALIGN_CENTER_VERTICAL : in_column);
}

Box Box::nested(wxWindow* panel, bool horizontal, Place place) const {
  panel->SetBackgroundColour(window_->GetBackgroundColour());
  add(panel, place);
  return {panel, horizontal, place};
}

Box Box::plain(bool horizontal, Place place) const {
  // Its contents may need more than a height that is given, unless that is a mere line.
  const int least_height = place.height > 1 ? std::exchange(place.height, 0) : 0;
  const Box box = nested(make_panel(window_), horizontal, place);
  if (least_height > 0)
    box.window_->GetSizer()->SetMinSize(0, height_on_this_screen(window_, least_height));
  return box;
}

Box Box::row(Place place) const { return plain(true, place); }
Box Box::column(Place place) const { return plain(false, place); }

Box Box::card(std::string_view heading, Place place) const {
  if (place.padding == 0) place.padding = 12;
  const Box card = column(place);
  card.set_background(Colour::Card);
  card.window_->Bind(wxEVT_PAINT, [panel = card.window_](wxPaintEvent&) {
    wxPaintDC dc(panel);
    dc.SetPen(colour(Colour::Border));
    dc.SetBrush(*wxTRANSPARENT_BRUSH);
    dc.DrawRectangle(panel->GetClientRect());
  });
  if (!heading.empty()) card.paragraph(heading, Font::Heading);
  return card;
}

Box Box::scrolled(Place place) const {
  return nested(make_scroller(window_, Scroller::Modest), false, place);
}

Box Box::scrolled_if_need_be(Place place) const {
  return nested(make_scroller(window_, Scroller::Whole), false, place);
}

Box Box::field(std::string_view label, int label_width) const {
  const Box line = row();
  auto* const text = new wxStaticText(line.window_, wxID_ANY, to_wx(label));
  text->SetForegroundColour(colour(Colour::Text));
  line.add_control(text, {}, {.width = label_width}, false);
  text->Wrap(dip(text, label_width));
  return line;
}

Box Box::buttons() const {
  const Box line = row();
  line.stretch();
  return line;
}

Tabs Box::tabs(std::string_view name, Place place) const {
  place.gap = 0;
  return {column(place), name};
}

Label Box::label(std::string_view text, Font font, Colour colour) const {
  const Label label(new wxStaticText(window_, wxID_ANY, {}));
  add_control(label.window(), {}, {}, false);
  label.window()->SetFont(gui::font(font));
  label.set_colour(colour);
  label.set(text);
  return label;
}

Label Box::paragraph(std::string_view text, Font font, Colour colour) const {
  const Label label(make_paragraph(window_));
  add_control(label.window(), {}, {}, true);
  label.window()->SetFont(gui::font(font));
  label.window()->SetBackgroundColour(window_->GetBackgroundColour());
  label.set_colour(colour);
  label.set(text);
  return label;
}

Banner Box::banner(std::string_view name) const {
  const Box panel = column({.padding = kGap});
  const Label text = panel.paragraph({});
  text.name(name);
  panel.show(false);
  return {panel.window_, text};
}

Button Box::button(std::string_view name, std::string_view text, Action action) const {
  const Button button(acting(new wxButton(window_, wxID_ANY, to_wx(text)), std::move(action)));
  add_control(button.window(), name, {}, false);
  return button;
}

Button Box::step_button(std::string_view name, std::string_view text, Action action) const {
  const Button button(
      acting(new wxButton(window_, wxID_ANY, to_wx(text)), std::move(action), SecondClick::Counts));
  add_control(button.window(), name, {}, false);
  return button;
}

Button Box::wide_button(std::string_view name, Action action) const {
  const Button button(acting(new wxButton(window_, wxID_ANY, " "), std::move(action)));
  add_control(button.window(), name, {.grow = 1, .width = 100}, true);
  return button;
}

Button Box::small_button(std::string_view name, std::string_view text, Action action,
                         bool is_primary) const {
  wxButton* const made = is_primary ? new PrimaryButton(window_, to_wx(text), wxBU_EXACTFIT)
                                    : new wxButton(window_, wxID_ANY, to_wx(text),
                                                   wxDefaultPosition, wxDefaultSize, wxBU_EXACTFIT);
  add_control(acting(made, std::move(action)), name, {.grow = 1}, false);
  const wxSize best = made->GetBestSize();
  made->SetMinSize({best.x + dip(made, kGap), std::max(best.y, dip(made, 28))});
  return Button(made);
}

Button Box::primary_button(std::string_view name, std::string_view text, Action action) const {
  const Button button(acting(new PrimaryButton(window_, to_wx(text)), std::move(action)));
  add_control(button.window(), name, {}, false);
  return button;
}

Button Box::link(std::string_view name, std::string_view text, Action action) const {
  const FlatButton link(window_, FlatButton::Look::Link, name, text, std::move(action));
  add_control(link.window(), {}, {}, false);
  return Button(link.window());
}

TextField Box::text_field(std::string_view name, TextKind kind, Place place) const {
  auto* const field = new TextBox(window_, kind);
  if (field->IsMultiLine() && place.height == 0) place.height = place.grow > 0 ? 40 : 72;
  if (kind == TextKind::ReadOnlyLines) field->SetBackgroundColour(window_->GetBackgroundColour());
  add_control(field, name, place, true);
  return TextField(field);
}

NumberField Box::number_field(std::string_view name, int least, int most, int value) const {
  auto* const field = new wxSpinCtrl(window_, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize,
                                     wxSP_ARROW_KEYS, least, most, value);
  add_control(field, name, {}, false);
  return NumberField(field);
}

CheckBox Box::check_box(std::string_view name, std::string_view text, bool checked) const {
  auto* const box = new wxCheckBox(window_, wxID_ANY, to_wx(text));
  box->SetValue(checked);
  add_control(box, name, {}, false);
  return CheckBox(box);
}

Choice Box::choice(std::string_view name, const std::vector<std::string>& options,
                   Place place) const {
  auto* const list = new wxChoice(window_, wxID_ANY);
  const Choice choice(list);
  choice.window()->SetMinSize({dip(window_, 80), wxDefaultCoord});
  add_control(choice.window(), {}, place, true);
  set_name(choice.window(), name, [list] {
    std::vector<Part> parts;
    for (const wxString& option : list->GetStrings()) {
      parts.push_back({.name = std::to_string(parts.size()), .text = from_wx(option)});
    }
    return parts;
  });
  choice.set_options(options);
  return choice;
}

Table Box::table(std::string_view name, std::vector<Column> columns, Place place) const {
  constexpr int kLeastHeight = 84;  // the titles and two rows
  if (place.height == 0) place.height = kLeastHeight;
  const Table table(window_, name, std::move(columns));
  add(table.window(), place);
  return table;
}

void Box::stretch() const { items_->AddStretchSpacer(); }

void Box::rule() const { column({.width = 1, .height = 1}).set_background(Colour::Border); }

void Box::set_background(Colour colour) const {
  if (window_->SetBackgroundColour(gui::colour(colour))) window_->Refresh();
}

void Box::clear() const {
  items_->Clear(true);
  relayout(window_);
}

}  // namespace sakkok::gui
