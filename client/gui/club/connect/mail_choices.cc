#include "client/gui/club/connect/mail_choices.h"

#include <algorithm>

#include "documents/mail_captions.h"

namespace sakkok::gui {

void choose_mails(Club& club, const api::Account& member) {
  const bool is_own = member.account_id == club.me().account_id;
  Dialog dialog(is_own ? tr("Mail to me") : tr("Mail to {}", member.name), 520);
  const Banner none = dialog.body().banner("mails.none");
  const Box form = dialog.body().column();
  const TextField address = form.field(tr("Mail address")).text_field("mails.address");
  address.set(member.details.mail);
  std::vector<CheckBox> kinds;
  kinds.reserve(kOptionalMails.size());
  for (const api::MailKind kind : kOptionalMails)
    kinds.push_back(form.check_box(fmt::format("mails.{}", kinds.size()), mail_kind_caption(kind)));
  const Choice language =
      form.field(tr("Language")).choice("mails.language", {"Magyar", "English"});
  form.enable(false);

  bool is_read = false;
  club.call<api::rpc::GetMailChoices>(
      dialog.tasks(), {member.account_id},
      [&](const api::MailChoices& choices) {
        is_read = true;
        form.enable();
        none.set(choices.club_sends_mail ? "" : tr("The club sends no mail."));
        for (std::size_t at = 0; at < kinds.size(); ++at)
          kinds[at].set(std::ranges::count(choices.wanted, kOptionalMails.at(at)) > 0);
        const Language chosen =
            choices.language.empty() ? current_language() : language_from_tag(choices.language);
        language.select(chosen == Language::English ? 1 : 0);
      },
      dialog.error().error_handler());
  dialog.accept(tr("Save"), [&] {
    if (!is_read) return dialog.close();
    api::MailChoices choices{.language = language.index() == 0 ? "hu" : "en"};
    for (std::size_t at = 0; at < kinds.size(); ++at) {
      if (kinds[at].value()) choices.wanted.push_back(kOptionalMails.at(at));
    }
    dialog.submit(
        [server = club.server(), id = member.account_id, mail = address.trimmed(), choices] {
          server.call<api::rpc::UpdateMemberDetails>({.account_id = id, .mail = mail});
          server.call<api::rpc::SetMailChoices>({.account_id = id, .choices = choices});
        });
  });
  dialog.run();
}

}  // namespace sakkok::gui
