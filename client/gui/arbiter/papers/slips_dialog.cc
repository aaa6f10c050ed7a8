#include <algorithm>

#include "base/system/files.h"
#include "base/system/network.h"
#include "client/gui/arbiter/papers/format_choice.h"
#include "client/gui/arbiter/papers/papers.h"
#include "client/gui/paper/preview.h"
#include "documents/mail_captions.h"
#include "documents/slips.h"

namespace sakkok::gui {

std::string local_only_warning(const api::ClubInfo& club) {
  const bool is_local =
      std::ranges::all_of(parse_invitation(club.invitation).addresses, is_loopback);
  return is_local ? tr("This invitation works only on the server's own computer. For other "
                       "computers, the server must listen on the network.")
                  : "";
}

void show_slips(Club& club, std::span<const api::LoginSlip> slips) {
  Dialog dialog(tr("Login slips"), 740);
  const Box body = dialog.body();
  body.paragraph(
      tr("Give each player his slip: it has the invitation, his login and a one-time "
         "code. The codes are shown only now. If one is lost, make a new slip."));
  std::vector<Row> rows;
  for (const api::LoginSlip& slip : slips) {
    rows.push_back({{slip.account.name, slip.account.login, slip.code}});
  }
  body.table("slips", {{tr("Name")}, {tr("Login")}, {tr("One-time code")}},
             {.height = slips.size() > 3 ? 260 : 130})
      .set_rows(std::move(rows));
  body.banner("slips.local").set(local_only_warning(club.info()), Tone::Warning);
  const Box paper = body.field(tr("On paper"));
  paper.primary_button("slips.print", tr("Print…"), [&] {
    preview_report(
        tr("Login slips"), [report = slips_report(slips, club.info())] { return report; },
        Readers::OwnerOnly);
  });
  const FormatChoice format(body, tr("Or in a file"));
  body.field("").note(
      tr("The file holds the secret codes. Do not publish it, and delete it after use."));
  const Banner saved = body.banner("slips.saved");
  Button mail;
  mail = paper.button("slips.mail", tr("Or send by mail"), [&] {
    mail.enable(false);
    club.call<api::rpc::MailSlips>(
        dialog.tasks(), slips_to_mail(slips),
        [&](const api::MailSlipsResponse& answer) {
          saved.set(mailed_slips_caption(answer), Tone::Good);
        },
        [&](const Error& error) {
          mail.enable();
          saved.error_handler()(error);
        });
  });
  mail.show(false);
  club.call<api::rpc::GetMailChoices>(
      dialog.tasks(), {}, [&](const api::MailChoices& own) { mail.show(own.club_sends_mail); },
      [](const Error&) { /* The first release's server sends none. */ });
  format.row().button("slips.save", tr("Save…"), [&] {
    if (const auto path = choose_target(Report{.title = tr("Login slips")}, format.value())) {
      export_slips(slips, club.info(), format.value(), *path);
      saved.set(tr("Saved as {}", path_to_utf8(*path)), Tone::Good);
    }
  });
  dialog.run();
}

}  // namespace sakkok::gui
