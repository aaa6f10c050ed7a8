#pragma once

#include "client/core/roster/roster.h"
#include "client/gui/common/box.h"

namespace sakkok::gui {

// Shows a roster's sheet as it is, and takes the user's choice of sheet, header row, each column's
// meaning and the rows that are players.
class RosterSheetPage {
 public:
  // `changed` is called after each choice.
  RosterSheetPage(Box page, Action changed);
  RosterSheetPage(const RosterSheetPage&) = delete;
  RosterSheetPage& operator=(const RosterSheetPage&) = delete;

  // Forgets the choices. With no sheets the page is empty.
  void open(std::vector<client::Sheet> sheets);
  // Reads the sheet as chosen, and shows it so.
  client::Roster read();

 private:
  void show_choices();
  void show_sheet() const;
  void choose_meaning(std::size_t column, client::RosterField field);
  void toggle(std::size_t index);

  Action changed_;
  std::vector<client::Sheet> sheets_;
  client::RosterChoices choices_;
  client::Roster roster_;

  Box sheet_line_;
  Choice sheet_;
  Choice header_;
  Box meanings_box_;
  std::vector<std::string> meaning_labels_;  // empty for an empty column, which has no choice
  std::map<std::size_t, Choice> meanings_;
  Table table_;
};

}  // namespace sakkok::gui
