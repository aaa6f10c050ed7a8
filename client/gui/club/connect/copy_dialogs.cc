#include "client/gui/club/connect/copy_dialogs.h"

#include "base/system/files.h"
#include "base/unicode/text.h"
#include "base/unicode/time_zone.h"
#include "client/core/session/copies.h"

namespace sakkok::gui {
namespace {

std::string copy_filter() {
  return fmt::format("{0} (*{1})|*{1}", tr("Copies of a club"), client::kCopyExtension);
}

// Such as "pecsi.sakk.kor-2027-03-28.sakkcopy".
std::string suggested_copy_name(const Club& club) {
  const LanguageScope for_the_dates_form(Language::English);
  const std::string& name = club.info().name;
  return fmt::format("{}-{:.10}{}", name.empty() ? "sakkok" : login_from_name(name),
                     format_local_time(club.now(), club.info().time_zone), client::kCopyExtension);
}

// Ends a dialog's calls when the dialog goes.
struct StopAtEnd {
  ~StopAtEnd() { source.request_stop(); }
  std::stop_source source;
};

std::string copy_caption(const api::CopySummary& copy, const std::string& zone) {
  return tr("Club: {0}\nSaved: {1}\nMembers: {2}", copy.club_name,
            copy.made_time ? format_local_time(*copy.made_time, zone) : "?", copy.accounts);
}

}  // namespace

bool save_club_copy(Club& club) {
  Dialog dialog(tr("Save a copy"), 520);
  const StopAtEnd stop;
  const Box body = dialog.body();
  body.paragraph(
      tr("A copy is the whole club in one file. Save it to a stick or to another "
         "computer, and the club can go on if the server's PC is lost."));
  body.banner("copy.private")
      .set(tr("Keep the file private. It holds the club's key and the members' data, and whoever "
              "has it can pose as the club."),
           Tone::Warning);
  const Label progress = body.paragraph(" ", Font::Body, Colour::Muted);
  std::filesystem::path file;
  dialog.accept(tr("Choose where…"), [&] {
    const auto chosen =
        choose_file_to_save(tr("Save a copy"), copy_filter(), suggested_copy_name(club));
    if (!chosen) return;
    file = *chosen;
    progress.set(tr("The server is making the copy…"));
    const auto show =
        dialog.tasks().relay([progress](const std::string& text) { progress.set(text); });
    dialog.submit([server = club.server(), file, token = stop.source.get_token(), show] {
      try {
        client::save_copy(server.connection(), file, token,
                          [&](int percent) { show(tr("Saving… {}%", percent)); });
      } catch (const Error&) {
        show(std::string(" "));
        throw;
      }
    });
  });
  if (!dialog.run()) return false;
  club.shell().announce(tr("The copy is saved: {}", path_to_utf8(file.filename())), Tone::Good);
  return true;
}

std::optional<Invitation> restore_club_copy(const Server& server,
                                            const std::optional<std::string>& setup_code) {
  const auto file = choose_file_to_open(tr("Restore from a copy"), copy_filter());
  if (!file) return std::nullopt;
  Dialog dialog(tr("Restore from a copy"), 520);
  const StopAtEnd stop;
  const std::stop_token token = stop.source.get_token();
  const Box body = dialog.body();
  const Label summary = body.paragraph({}, Font::Strong);
  summary.name("restore.summary");
  summary.show(false);
  const Banner consequence = body.banner("restore.consequence");
  const Label progress = body.paragraph(tr("Checking the copy… {}%", 0), Font::Body, Colour::Muted);

  client::SentCopy sent;
  const auto restored = std::make_shared<Invitation>();
  const Button restore = dialog.accept(tr("Restore"), [&] {
    progress.set(
        tr("The server is restoring the club. This may take a few minutes, and goes on "
           "even if you close this window."));
    progress.show();
    const auto hide = dialog.tasks().relay([progress] { progress.show(false); });
    dialog.submit([invitation = server.connection().invitation(), sent, token, restored, hide] {
      try {
        *restored = client::restore_copy(invitation, sent, token);
      } catch (const Error&) {
        hide();
        throw;
      }
    });
  });
  restore.enable(false);

  const auto on_checked = [&](client::SentCopy checked) {
    sent = std::move(checked);
    progress.show(false);
    summary.set(copy_caption(sent.summary, server.session().club().time_zone));
    summary.show();
    if (setup_code) {
      consequence.set(
          tr("The club goes on from this copy. Members keep their passwords and their "
             "invitations. Do not run the old server beside this one."));
    } else {
      std::string warning =
          tr("All that is on the server now gives way to this copy, games in play too. The server "
             "first makes a backup of it, and everyone is disconnected for a moment.");
      if (sent.summary.fingerprint != server.connection().invitation().fingerprint)
        warning += ' ' + tr("The copy has another key, so the present invitation will not work.");
      consequence.set(warning, Tone::Warning);
    }
    restore.enable();
  };
  dialog.tasks().run(
      [server, file, setup_code, token, show = dialog.tasks().relay([progress](int percent) {
        progress.set(tr("Checking the copy… {}%", percent));
      })] { return client::send_copy(server.connection(), *file, setup_code, token, show); },
      on_checked,
      [&](const Error& error) {
        progress.show(false);
        dialog.error().set(error.what(), Tone::Danger);
      });
  return dialog.run() ? std::optional(*restored) : std::nullopt;
}

std::string copy_reminder(const Club& club, const api::ServerStatus& status) {
  if (!status.last_copy_time) return tr("No copy of the club has been saved from this server yet.");
  const std::string time = club.local_time(*status.last_copy_time);
  return status.copy_is_due ? tr("The last copy of the club is old: it was saved on {}.", time)
                            : tr("The last copy was saved on {}.", time);
}

}  // namespace sakkok::gui
