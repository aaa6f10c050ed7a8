#include "client/gui/arbiter/club/member_form.h"

#include <algorithm>

#include "base/translate.h"
#include "client/core/directing/typed_input.h"
#include "client/core/views/members.h"
#include "client/gui/arbiter/dialogs/fields.h"

namespace sakkok::gui {

std::vector<std::string> role_names() { return {tr("Player"), tr("Arbiter"), tr("Administrator")}; }

MemberForm::MemberForm(Box box, const api::Account& account, bool is_administrator)
    : name(text_line(box, "member.name", tr("Name"), account.name)),
      club(text_line(box, "member.club", tr("Club"), account.club)),
      personal(box, "member", account.details),
      rating(text_line(box, "member.rating", tr("Chess rating"),
                       client::chess_rating_caption(account.details))),
      login(text_line(box, "member.login", tr("Login"), account.login)),
      roles(box.field(tr("Role")).choice("member.role", role_names())) {
  login.set_hint(tr("made from the name"));
  login.enable(account.login.empty());
  roles.select(raw(std::max(account.role, api::Role::Player)) - 1);
  roles.enable(is_administrator);
  for (const TextField& field : {name, club})
    field.enable(is_administrator || account.name.empty());
  box.field("").note(
      tr("An arbiter can create and direct championships. An administrator also "
         "manages the members and the server."));
  box.note(
      tr("Only the name is needed. The year of birth, the sex and the mail address are seen "
         "by the member and the arbiters alone."));
  if (is_administrator || account.name.empty()) name.focus();
}

api::MemberDetails MemberForm::details() const {
  api::MemberDetails typed = personal.value();
  typed.chess_rating = client::parse_number(rating.value(), tr("Chess rating")).value_or(0);
  return typed;
}

api::Role MemberForm::role() const { return static_cast<api::Role>(roles.index() + 1); }

}  // namespace sakkok::gui
