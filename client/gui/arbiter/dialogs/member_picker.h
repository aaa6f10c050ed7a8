#pragma once

#include <set>
#include <vector>

#include "api/accounts.h"
#include "client/gui/common/box.h"
#include "client/gui/common/table.h"

namespace sakkok::gui {

// A list of members to tick, with a search above it.
class MemberPicker {
 public:
  MemberPicker(Box box, std::string_view when_empty);

  void offer(std::vector<api::Account> accounts);
  // Throws if there is none.
  std::vector<AccountId> ticked() const;

 private:
  void toggle(std::size_t row);
  void show();

  TextField search_;
  Table table_;
  Label count_;
  std::vector<api::Account> accounts_;
  std::vector<AccountId> shown_;
  std::set<AccountId> ticked_;
};

}  // namespace sakkok::gui
