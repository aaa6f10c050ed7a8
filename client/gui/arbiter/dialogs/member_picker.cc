#include "client/gui/arbiter/dialogs/member_picker.h"

#include "base/unicode/text.h"
#include "client/gui/arbiter/dialogs/member_dialogs.h"

namespace sakkok::gui {

MemberPicker::MemberPicker(Box box, std::string_view when_empty) {
  const Box top = box.row();
  search_ = top.text_field("picker.search");
  search_.set_hint(tr("Search by name or club"));
  search_.on_change([this] {
    table_.select(std::nullopt);
    show();
  });
  top.button("picker.all", tr("Tick all"), [this] {
    for (const AccountId account : shown_) ticked_.insert(account);
    show();
  });
  std::vector<Column> columns = member_columns();
  // Sorted by its tick, a row would jump away under the pointer.
  columns.insert(columns.begin(), {.width = 30, .sorts = false});
  table_ = box.table("picker", std::move(columns), {.height = 320});
  table_.set_empty_text(when_empty);
  table_.on_click_or_open([this](std::size_t row) { toggle(row); });
  count_ = box.note("");
  search_.focus();
  show();
}

void MemberPicker::offer(std::vector<api::Account> accounts) {
  accounts_ = std::move(accounts);
  show();
}

std::vector<AccountId> MemberPicker::ticked() const {
  std::vector<AccountId> in_order;
  for (const api::Account& account : accounts_) {
    if (ticked_.contains(account.account_id)) in_order.push_back(account.account_id);
  }
  if (in_order.empty()) throw Error(Cause::BadInput, tr("Click a name to tick it."));
  return in_order;
}

void MemberPicker::toggle(std::size_t row) {
  if (ticked_.erase(shown_.at(row)) == 0) ticked_.insert(shown_[row]);
  show();
}

void MemberPicker::show() {
  const std::string wanted = fold_accents(search_.value());
  std::vector<Row> rows;
  shown_.clear();
  for (const api::Account& account : accounts_) {
    if (!member_matches(account, wanted)) continue;
    const bool is_ticked = ticked_.contains(account.account_id);
    Row& row = rows.emplace_back(Row{.cells = member_cells(account), .highlighted = is_ticked});
    row.cells.insert(row.cells.begin(), is_ticked ? "☑" : "☐");
    shown_.push_back(account.account_id);
  }
  table_.set_rows(std::move(rows));
  count_.set(tr("Ticked: {}", ticked_.size()));
}

}  // namespace sakkok::gui
