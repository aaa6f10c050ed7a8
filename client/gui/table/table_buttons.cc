#include "client/gui/table/table_buttons.h"

#include <algorithm>
#include <utility>

namespace sakkok::gui {

void TableButtons::show(const std::vector<TableButton>& buttons) {
  std::vector<std::string> texts(buttons.size());
  std::ranges::transform(buttons, texts.begin(), &TableButton::text);
  row_.show(!buttons.empty());
  // Rebuilding them at every move would take a click away from under the pointer.
  if (std::exchange(texts_shown_, texts) != texts) {
    row_.clear();
    shown_.clear();
    for (const TableButton& button : buttons) {
      shown_.push_back(row_.small_button(prefix_ + "." + button.name, button.text, button.action,
                                         button.is_primary));
    }
  }
  for (std::size_t at = 0; at < buttons.size(); ++at) shown_[at].enable(buttons[at].is_enabled);
}

}  // namespace sakkok::gui
