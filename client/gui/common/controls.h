#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/gui/common/tasks.h"
#include "client/gui/common/theme.h"

class wxWindow;

// Handles to controls that a Box made. They are cheap to copy and speak UTF-8; the parent window
// owns the control. Setting a value never calls on_change.
namespace sakkok::gui {

class Control {
 public:
  Control() = default;
  explicit Control(wxWindow* window) : window_(window) {}

  wxWindow* window() const { return window_; }
  void show(bool shown = true) const;
  bool is_shown() const;
  void enable(bool enabled = true) const;
  void focus() const;
  void set_tooltip(std::string_view text) const;
  // For the UI map, where the maker took no name.
  void name(std::string_view name) const;

 protected:
  wxWindow* window_ = nullptr;
};

class Label : public Control {
 public:
  using Control::Control;
  void set(std::string_view text) const;
  void set_colour(Colour name) const;
};

enum class Tone { Info, Good, Warning, Danger };

// A tinted message that takes no room while it is empty.
class Banner : public Control {
 public:
  Banner() = default;
  Banner(wxWindow* panel, Label text) : Control(panel), text_(text) {}
  void set(std::string_view text, Tone tone = Tone::Info) const;
  void clear() const { set({}); }
  // Shows a failure here instead of in a dialog: pass it to Tasks::run.
  ErrorHandler error_handler() const;

 private:
  Label text_;
};

class Button : public Control {
 public:
  using Control::Control;
  void set_text(std::string_view text) const;
  // For a user's text, in which & marks no key.
  void set_plain_text(std::string_view text) const;
};

class TextField : public Control {
 public:
  using Control::Control;
  std::string value() const;
  // The value without the blanks around it.
  std::string trimmed() const;
  void set(std::string_view text) const;
  void set_hint(std::string_view text) const;
  void append(std::string_view text, Colour colour, Font font = Font::Body) const;
  void on_change(Action action) const;
  // Without it, Enter presses a dialog's main button.
  void on_enter(Action action) const;
  // The same before the next key is handled. The action must leave the field alive.
  void on_enter_at_once(Action action) const;
  void select_all() const;
};

class NumberField : public Control {
 public:
  using Control::Control;
  int value() const;
  void set(int value) const;
  void on_change(Action action) const;
};

class CheckBox : public Control {
 public:
  using Control::Control;
  bool value() const;
  void set(bool checked) const;
  void on_change(Action action) const;
};

class Choice : public Control {
 public:
  using Control::Control;
  // -1 when there are no options.
  int index() const;
  void select(int index) const;
  // Keeps the chosen text if it is still among them, and otherwise chooses the first.
  void set_options(const std::vector<std::string>& options) const;
  void on_change(Action action) const;
};

}  // namespace sakkok::gui
