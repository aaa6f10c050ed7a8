#pragma once

#include <string>
#include <vector>

#include "client/gui/club/connect/details_form.h"

namespace sakkok::gui {

// In the order of api::Role, from Player.
std::vector<std::string> role_names();

// The fields of a member, or with an empty account those of a new one. The UI map has member.*.
struct MemberForm {
  MemberForm(Box box, const api::Account& account, bool is_administrator);

  // Throws an Error at what cannot be read.
  api::MemberDetails details() const;
  api::Role role() const;

  TextField name;
  TextField club;
  DetailsForm personal;
  TextField rating;
  TextField login;
  Choice roles;
};

}  // namespace sakkok::gui
