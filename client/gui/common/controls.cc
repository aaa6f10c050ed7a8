#include "client/gui/common/controls.h"

#include <wx/spinctrl.h>
#include <wx/wx.h>

#include "client/gui/common/focus.h"
#include "client/gui/common/layout.h"
#include "client/gui/common/screen_reader.h"
#include "client/gui/common/text.h"
#include "client/gui/common/ui_map.h"

namespace sakkok::gui {
namespace {

template <typename Native>
Native& native(wxWindow* window) {
  return dynamic_cast<Native&>(*window);
}

template <typename EventType>
void call_on(wxWindow* window, const EventType& type, Action action) {
  window->Bind(type, [window, action = std::move(action)](wxEvent&) { defer(window, action); });
}

Colour tint_of(Tone tone) {
  switch (tone) {
    case Tone::Info: return Colour::AccentTint;
    case Tone::Good: return Colour::GoodTint;
    case Tone::Warning: return Colour::WarningTint;
    case Tone::Danger: return Colour::DangerTint;
  }
  return Colour::Card;
}

}  // namespace

void Control::show(bool shown) const {
  if (window_->Show(shown)) relayout(window_);
}

bool Control::is_shown() const { return window_->IsShownOnScreen(); }

void Control::enable(bool enabled) const {
  if (window_->Enable(enabled)) renew_tab_order(window_->GetParent());
}

void Control::focus() const { window_->SetFocus(); }

void Control::set_tooltip(std::string_view text) const { window_->SetToolTip(to_wx(text)); }

void Control::name(std::string_view name) const { set_name(window_, name); }

void Label::set(std::string_view text) const {
  auto* const plain = dynamic_cast<wxStaticText*>(window_);
  const wxString label = plain != nullptr ? wxControl::EscapeMnemonics(to_wx(text)) : to_wx(text);
  if (window_->GetLabel() == label) return;
  const wxSize before = window_->GetBestSize();
  window_->SetLabel(label);
  window_->InvalidateBestSize();
  if (window_->GetBestSize() != before) relayout(window_);
}

void Label::set_colour(Colour name) const {
  if (window_->SetForegroundColour(colour(name))) window_->Refresh();
}

void Banner::set(std::string_view text, Tone tone) const {
  text_.set(text);
  text_.window()->SetBackgroundColour(colour(tint_of(tone)));
  if (window_->SetBackgroundColour(colour(tint_of(tone)))) window_->Refresh();
  show(!text.empty());
}

ErrorHandler Banner::error_handler() const {
  return [banner = *this](const Error& error) { banner.set(error.what(), Tone::Danger); };
}

void Button::set_text(std::string_view text) const {
  if (window_->GetLabel() == to_wx(text)) return;
  window_->SetLabel(to_wx(text));
  relayout(window_);
}

void Button::set_plain_text(std::string_view text) const {
  set_text(from_wx(wxControl::EscapeMnemonics(to_wx(text))));
}

std::string TextField::value() const { return from_wx(native<wxTextCtrl>(window_).GetValue()); }

std::string TextField::trimmed() const {
  return from_wx(native<wxTextCtrl>(window_).GetValue().Trim().Trim(false));
}

void TextField::set(std::string_view text) const {
  native<wxTextCtrl>(window_).ChangeValue(to_wx(text));
}

void TextField::set_hint(std::string_view text) const {
  native<wxTextCtrl>(window_).SetHint(to_wx(text));
  if (description_of(window_).empty()) describe(window_, Role::Native, text);
}

void TextField::append(std::string_view text, Colour colour, Font font) const {
  auto& field = native<wxTextCtrl>(window_);
  field.SetDefaultStyle(wxTextAttr(gui::colour(colour), wxNullColour, gui::font(font)));
  field.AppendText(to_wx(text));
}

void TextField::on_change(Action action) const { call_on(window_, wxEVT_TEXT, std::move(action)); }

void TextField::select_all() const { native<wxTextCtrl>(window_).SelectAll(); }

void TextField::on_enter(Action action) const {
  on_enter_at_once([window = window_, action = std::move(action)] { defer(window, action); });
}

void TextField::on_enter_at_once(Action action) const {
  window_->Bind(wxEVT_CHAR_HOOK, [action = std::move(action)](wxKeyEvent& event) {
    const bool enters = event.GetKeyCode() == WXK_RETURN || event.GetKeyCode() == WXK_NUMPAD_ENTER;
    enters ? guarded(action) : event.Skip();
  });
}

int NumberField::value() const { return native<wxSpinCtrl>(window_).GetValue(); }

void NumberField::set(int value) const { native<wxSpinCtrl>(window_).SetValue(value); }

void NumberField::on_change(Action action) const {
  call_on(window_, wxEVT_TEXT, action);
  call_on(window_, wxEVT_SPINCTRL, std::move(action));
}

bool CheckBox::value() const { return native<wxCheckBox>(window_).GetValue(); }

void CheckBox::set(bool checked) const { native<wxCheckBox>(window_).SetValue(checked); }

void CheckBox::on_change(Action action) const {
  call_on(window_, wxEVT_CHECKBOX, std::move(action));
}

int Choice::index() const { return native<wxChoice>(window_).GetSelection(); }

void Choice::select(int index) const {
  auto& choice = native<wxChoice>(window_);
  if (index >= 0 && index < static_cast<int>(choice.GetCount())) choice.SetSelection(index);
}

void Choice::set_options(const std::vector<std::string>& options) const {
  auto& choice = native<wxChoice>(window_);
  wxArrayString texts;
  for (const std::string& option : options) texts.Add(to_wx(option));
  if (texts == choice.GetStrings()) return;
  const wxString chosen = choice.GetStringSelection();
  choice.Set(texts);
  select(std::max(0, texts.Index(chosen)));
  relayout(window_);
}

void Choice::on_change(Action action) const { call_on(window_, wxEVT_CHOICE, std::move(action)); }

}  // namespace sakkok::gui
