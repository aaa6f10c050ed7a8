#include "client/gui/club/connect/account_dialogs.h"

#include <algorithm>

#include "base/system/network.h"
#include "client/core/views/entrance.h"
#include "client/core/views/members.h"
#include "client/gui/club/connect/details_form.h"
#include "client/gui/common/text.h"

namespace sakkok::gui {
namespace {

void show_invitation_text(const std::string& invitation) {
  Dialog dialog(tr("The club's invitation"), 560);
  const Box body = dialog.body();
  body.paragraph(
      tr("Give this invitation to the players, for example by e-mail. They paste it "
         "into Sakkok, or just click it."));
  body.paragraph(invitation, Font::Mono, Colour::Accent).name("invitation.text");
  body.note(
      tr("It is no secret: each player also needs a login name and a one-time code, which "
         "an arbiter makes. The Club menu shows it again."));
  if (std::ranges::all_of(parse_invitation(invitation).addresses, is_loopback)) {
    body.banner("invitation.warning")
        .set(tr("The server listens on this computer only, so no other can reach it yet."),
             Tone::Warning);
  }
  const Box row = body.row();
  Label copied;
  row.button("invitation.copy", tr("&Copy"), [&] {
    copy_to_clipboard(invitation);
    copied.set(tr("Copied."));
  });
  copied = row.label({}, Font::Body, Colour::Good);
  dialog.run();
}

}  // namespace

void change_password(Club& club) {
  Dialog dialog(tr("Change password"));
  const auto secret = [&](std::string_view label, std::string_view name) {
    return dialog.body().field(label).text_field(name, TextKind::Password);
  };
  const TextField old = secret(tr("&Present password"), "password.old");
  const TextField fresh = secret(tr("&New password"), "password.new");
  const TextField repeat = secret(tr("The same &again"), "password.repeat");
  dialog.body().note(tr("You will be logged out on every other computer."));
  dialog.accept(tr("Change password"), [&] {
    client::check_repeated_password(fresh.value(), repeat.value());
    club.submit<api::rpc::ChangePassword>(
        dialog, {.old_password = old.value(), .new_password = fresh.value()});
  });
  if (dialog.run()) club.shell().announce(tr("Your password has been changed."), Tone::Good);
}

void edit_own_details(Club& club, const api::Account& me) {
  Dialog dialog(tr("My details"), 520);
  const Box body = dialog.body();
  body.paragraph(
      tr("All are optional. Only you and the arbiters see them. The year of birth and "
         "the sex decide which prizes you compete for."));
  const DetailsForm form(body, "details", me.details);
  if (!club.is_arbiter()) {
    if (form.lock_what_is_known()) form.focus_mail();
    body.note(tr("Only an arbiter may change a year of birth or a sex that has been given."));
  }
  dialog.accept(tr("Save"), [&] {
    club.submit<api::rpc::UpdateMemberDetails>(dialog, client::details_change(me, form.value()));
  });
  dialog.run();
}

void show_invitation(Club& club, Tasks& tasks) {
  club.call<api::rpc::GetClub>(
      tasks, {}, [](const api::ClubInfo& info) { show_invitation_text(info.invitation); });
}

void change_server_address(Club& club) {
  Dialog dialog(tr("The server's address"), 520);
  const Box body = dialog.body();
  body.paragraph(
      tr("On the club's own network, Sakkok finds the server by itself. If it does not, "
         "type the server's new address, or paste a new invitation. You stay logged in."));
  const TextField address = body.field(tr("&Address"), 80).text_field("server.address");
  body.note(tr("Known so far: {}",
               format_invitation({club.server().connection().invitation().addresses})));
  address.focus();
  dialog.accept(tr("Connect"), [&] {
    dialog.submit([server = club.server(), text = address.trimmed()] {
      server.session().move_to(text, {server.options().stop, std::chrono::seconds(4)});
    });
  });
  if (dialog.run()) club.shell().announce(tr("The club's server has answered."), Tone::Good);
}

}  // namespace sakkok::gui
