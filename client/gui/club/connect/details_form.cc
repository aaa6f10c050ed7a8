#include "client/gui/club/connect/details_form.h"

#include "base/translate.h"
#include "client/core/views/members.h"

namespace sakkok::gui {

DetailsForm::DetailsForm(Box box, std::string_view name, const api::MemberDetails& details)
    : given_(details),
      born_(box.field(tr("Year of birth")).text_field(fmt::format("{}.born", name))),
      sex_(box.field(tr("Sex")).choice(
          fmt::format("{}.sex", name),
          {tr("not given"), sex_caption(api::Sex::Female), sex_caption(api::Sex::Male)})),
      mail_(box.field(tr("Mail address")).text_field(fmt::format("{}.mail", name))) {
  born_.set(client::birth_year_caption(details));
  sex_.select(raw(details.sex));
  mail_.set(details.mail);
}

api::MemberDetails DetailsForm::value() const {
  return {.birth_year = client::parse_birth_year(born_.value()),
          .sex = static_cast<api::Sex>(sex_.index()),
          .mail = mail_.trimmed(),
          .chess_rating = given_.chess_rating};
}

bool DetailsForm::lock_what_is_known() const {
  born_.enable(given_.birth_year == 0);
  sex_.enable(given_.sex == api::Sex::Unspecified);
  return given_.birth_year != 0 || given_.sex != api::Sex::Unspecified;
}

}  // namespace sakkok::gui
