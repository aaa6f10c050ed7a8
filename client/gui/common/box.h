#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "client/gui/common/controls.h"
#include "client/gui/common/flat_button.h"
#include "client/gui/common/table.h"

class wxBoxSizer;

namespace sakkok::gui {

// How something sits in its row or column.
struct Place {
  // Its share of the spare room.
  int grow = 0;
  // In place of the size that it asks for. A box is higher if it must be.
  int width = 0;
  int height = 0;
  // For a box: between its items, and around them.
  int gap = kGap;
  int padding = 0;
};
constexpr Place kGrow{.grow = 1};

enum class TextKind { Line, Password, Lines, ReadOnlyLine, ReadOnlyLines };

class Tabs;

// A row or a column, which makes its own contents in order:
//
//     const Box card = page.card(tr("Log in"));
//     name_ = card.field(tr("&Name")).text_field("login.name");
//     card.buttons().primary_button("login.ok", tr("&Log in"), [this] { log_in(); });
//
// `name` is for the UI map. In the text of a button, check box or field, & marks the Alt key. An
// action that throws an Error has it shown to the user.
class Box : public Control {
 public:
  Box() = default;
  // Makes a column of an empty window.
  static Box fill(wxWindow* window, Place place = {});

  Box row(Place place = {}) const;
  Box column(Place place = {}) const;
  // A column with the margins and gaps of a whole screen.
  Box page() const { return column({.grow = 1, .gap = 12, .padding = kWideGap}); }
  Box card(std::string_view heading = {}, Place place = {}) const;
  Box scrolled(Place place = kGrow) const;
  // For a dialog's body, which scrolls only when the screen is too small for it.
  Box scrolled_if_need_be(Place place) const;
  // A form's row, which begins with its label.
  Box field(std::string_view label, int label_width = 170) const;
  // A row whose contents stand at the right.
  Box buttons() const;
  Tabs tabs(std::string_view name, Place place = kGrow) const;

  Label title(std::string_view text) const { return paragraph(text, Font::Title); }
  Label label(std::string_view text, Font font = Font::Body, Colour colour = Colour::Text) const;
  // Wraps. In a row it takes the spare room.
  Label paragraph(std::string_view text, Font font = Font::Body,
                  Colour colour = Colour::Text) const;
  Label note(std::string_view text) const { return paragraph(text, Font::Small, Colour::Muted); }
  Banner banner(std::string_view name) const;

  // A double click presses a button once.
  Button button(std::string_view name, std::string_view text, Action action) const;
  // One that people do press many times in a row, such as an arrow.
  Button step_button(std::string_view name, std::string_view text, Action action) const;
  // It takes the spare room of its row, and gets its text later.
  Button wide_button(std::string_view name, Action action) const;
  // Lower than the others. It shares the spare room of its row, and keeps its text.
  Button small_button(std::string_view name, std::string_view text, Action action,
                      bool is_primary = false) const;
  Button primary_button(std::string_view name, std::string_view text, Action action) const;
  Button link(std::string_view name, std::string_view text, Action action) const;
  TextField text_field(std::string_view name, TextKind kind = TextKind::Line,
                       Place place = {}) const;
  NumberField number_field(std::string_view name, int least, int most, int value) const;
  CheckBox check_box(std::string_view name, std::string_view text, bool checked = false) const;
  Choice choice(std::string_view name, const std::vector<std::string>& options,
                Place place = {}) const;
  Table table(std::string_view name, std::vector<Column> columns, Place place = kGrow) const;

  // Adds a window of your own, whose parent is window(). It fills the box's breadth.
  void add(wxWindow* child, Place place = {}) const;
  void stretch() const;
  void rule() const;
  void set_background(Colour colour) const;
  // Destroys the contents, to build them anew.
  void clear() const;

 private:
  Box(wxWindow* window, bool horizontal, Place place);
  Box nested(wxWindow* panel, bool horizontal, Place place) const;
  Box plain(bool horizontal, Place place) const;
  bool is_row() const;
  // In a row it is centred; in a column it keeps its own width unless it is `wide`.
  void add_control(wxWindow* control, std::string_view name, Place place, bool wide) const;

  wxBoxSizer* items_ = nullptr;
};

// Pages, of which one is shown. The UI map calls their tabs NAME/0, NAME/1 and so on.
class Tabs {
 public:
  Tabs() = default;
  Tabs(Box frame, std::string_view name);

  Box add(std::string_view title) const;
  FlatButton tab(std::size_t index) const;
  std::size_t selected() const;
  void select(std::size_t index) const;
  void on_change(Action action) const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace sakkok::gui
