#pragma once

#include "api/accounts.h"
#include "client/gui/common/box.h"

namespace sakkok::gui {

// A member's year of birth, sex and mail address. The UI map calls them NAME.born, NAME.sex and
// NAME.mail.
class DetailsForm {
 public:
  DetailsForm(Box box, std::string_view name, const api::MemberDetails& details);

  // With the chess rating that it was given. Throws an Error at what cannot be read.
  api::MemberDetails value() const;
  // A player cannot change his year of birth or sex once it is known. Returns whether either is.
  bool lock_what_is_known() const;
  void focus_mail() const { mail_.focus(); }

 private:
  api::MemberDetails given_;
  TextField born_;
  Choice sex_;
  TextField mail_;
};

}  // namespace sakkok::gui
