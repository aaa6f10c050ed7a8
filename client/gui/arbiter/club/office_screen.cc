#include <algorithm>

#include "api/mail.h"
#include "api/web.h"
#include "base/unicode/time_zone.h"
#include "client/gui/arbiter/club/screens.h"
#include "client/gui/arbiter/dialogs/dialogs.h"
#include "client/gui/arbiter/dialogs/fields.h"
#include "client/gui/arbiter/papers/papers.h"
#include "client/gui/arbiter/pc/pc_check.h"
#include "client/gui/arbiter/web/web.h"
#include "client/gui/club/connect/copy_dialogs.h"
#include "client/gui/club/feed.h"
#include "client/gui/common/text.h"
#include "documents/captions.h"

namespace sakkok::gui {
namespace {

std::string size_caption(std::int64_t bytes) {
  if (bytes < 1'000'000) return fmt::format("{} kB", (bytes + 999) / 1000);
  return number_caption(static_cast<double>(bytes) / 1e6, 2) + " MB";
}

struct OfficeReading {
  api::ClubInfo info;
  api::ServerStatus status;
  std::vector<api::Backup> backups;
  api::WebStatus web;
  api::MailStatus mail;
};

class OfficeScreen final : public Screen {
 public:
  OfficeScreen(Club& club, Box box)
      : club_(club),
        page_(box.page()),
        errors_(page_.banner("office.error")),
        feed_(club, errors_, {.period = std::chrono::seconds(10)}),
        info_(club.info()) {
    page_.title(title());
    const Box halves = page_.row({.gap = 12});
    build_club(halves.card(tr("Club"), {.grow = 3, .width = 300}));
    const Box server = halves.card(tr("Server"), {.grow = 2, .width = 200});
    status_ = server.paragraph("");
    status_.name("office.status");
    server.stretch();
    server.button("office.check", tr("Check this PC…"), [this] { check_pc(club_); });
    server.button("office.audit", tr("Check the records…"), [this] { check_audit(club_); });
    build_backups(page_.card(tr("Backups"), kGrow));
    feed_.follow(
        [](const Server& from) {
          return OfficeReading{from.call<api::rpc::GetClub>(), from.call<api::rpc::GetStatus>(),
                               from.call<api::rpc::ListBackups>().backups,
                               from.call<api::rpc::GetWeb>(), from.call<api::rpc::GetMail>()};
        },
        [this](const OfficeReading& reading) { show(reading); });
  }

  std::string title() const override { return tr("Club and server"); }
  std::string help_topic() const override { return "members"; }

 private:
  void build_club(Box card) {
    const Box line = card.row();
    name_ = line.paragraph("", Font::Strong);
    name_.name("office.name");
    line.button("office.logo", tr("Logo…"), [this] { edit_logo(club_); });
    line.button("office.edit", tr("Edit…"), [this] { edit(); });
    card.paragraph(
        tr("Members connect with this invitation. It is no secret, and it is printed on "
           "every login slip."));
    const Box row = card.row();
    invitation_ = row.text_field("office.invitation", TextKind::ReadOnlyLine);
    row.button("office.copy", tr("Copy"), [this] {
      copy_to_clipboard(info_.invitation);
      club_.shell().announce(tr("The invitation is copied. Paste it into a letter."), Tone::Good);
    });
    local_only_ = card.banner("office.local");
    const Box web = card.row();
    web_ = web.paragraph("");
    web_.name("office.web-state");
    web.button("office.web", tr("Web pages…"), [this] {
      edit_web(club_);
      feed_.refresh();
    });
    const Box mail = card.row();
    mail_ = mail.paragraph("");
    mail_.name("office.mail-state");
    mail.button("office.mail", tr("Mail…"),
                [this] { edit_mail(club_, tasks_, [this] { feed_.refresh(); }); });
  }

  void build_backups(Box card) {
    const Box copies = card.row();
    last_copy_ = copies.paragraph("", Font::Strong);
    last_copy_.name("office.last-copy");
    copies.button("office.restore", tr("Restore from a copy…"), [this] {
      if (const auto server = restore_club_copy(club_.server(), std::nullopt))
        club_.enter_restored_club(*server);
    });
    copies.primary_button("office.save-copy", tr("Save a copy…"), [this] {
      if (save_club_copy(club_)) feed_.refresh();
    });
    const Box row = card.row();
    row.paragraph(
        tr("The server backs the club up every day, but onto its own disk. Only a copy "
           "outlives its PC."));
    back_up_ = row.button("office.backup", tr("Back up now"), [this] { back_up(); });
    backups_ = card.table("backups",
                          {{tr("Time"), 170}, {tr("Size"), 90, true}, {tr("File on the server")}});
    backups_.set_empty_text(tr("There is no backup yet."));
  }

  void show(const OfficeReading& reading) {
    info_ = reading.info;
    name_.set(info_.name + " · " + info_.time_zone);
    if (invitation_.value() != info_.invitation) invitation_.set(info_.invitation);
    local_only_.set(local_only_warning(info_), Tone::Warning);
    show_web_and_mail(reading.web, reading.mail);
    const api::ServerStatus& status = reading.status;
    status_.set(
        tr("Version {0}, running since {1}\nMembers: {2}\nGames in play: {3}\nDatabase: {4}",
           status.server_version, club_.local_time(status.start_time), status.accounts,
           status.live_games, size_caption(status.database_bytes)));
    last_copy_.set(copy_reminder(club_, status));
    last_copy_.set_colour(status.copy_is_due ? Colour::Danger : Colour::Text);
    std::vector<Row> rows;
    for (const api::Backup& backup : reading.backups) {
      rows.push_back(
          {{club_.local_time(backup.made_time), size_caption(backup.bytes), backup.path}});
    }
    backups_.set_rows(std::move(rows));
  }

  void show_web_and_mail(const api::WebStatus& web, const api::MailStatus& mail) const {
    web_.set(!web.failure.empty()  ? web.failure
             : web.address.empty() ? tr("The web pages are off.")
                                   : tr("The club's web pages: {}", web.address));
    web_.set_colour(web.failure.empty() ? Colour::Text : Colour::Danger);
    const bool is_on = mail.settings.switched_on;
    mail_.set(is_on ? tr("Sent in the last 30 days: {0}. Failed: {1}.", mail.sent, mail.failed)
                    : tr("The club sends no mail."));
    mail_.set_colour(is_on && mail.failed > 0 ? Colour::Danger : Colour::Text);
  }

  void back_up() {
    back_up_.enable(false);
    errors_.clear();
    club_.call<api::rpc::MakeBackup>(
        tasks_, {},
        [this](const api::Backup&) {
          back_up_.enable();
          feed_.refresh();
          club_.shell().announce(tr("The backup is made."), Tone::Good);
        },
        [this](const Error& error) {
          back_up_.enable();
          errors_.error_handler()(error);
        });
  }

  void edit() {
    Dialog dialog(tr("Club"), 560);
    const Box body = dialog.body();
    const TextField name = text_line(body, "club.name", tr("Name"), info_.name);
    std::vector<std::string> zones = time_zone_names();
    if (std::ranges::count(zones, info_.time_zone) == 0) zones.push_back(info_.time_zone);
    const Choice zone = body.field(tr("Time zone")).choice("club.zone", zones);
    zone.select(static_cast<int>(std::ranges::find(zones, info_.time_zone) - zones.begin()));
    const CheckBox readdress =
        body.field("").check_box("club.readdress", tr("Change the address in the invitation"));
    const TextField address = text_line(body, "club.address", tr("Address"));
    address.set_hint("sakk.example.org:7255");
    address.enable(false);
    readdress.on_change([&] { address.enable(readdress.value()); });
    body.field("").note(
        tr("For members who reach the server from home by another name. Leave it "
           "empty for the server's own address."));
    dialog.accept(tr("Save"), [&] {
      api::UpdateClubRequest request{.name = name.trimmed(), .time_zone = zones.at(zone.index())};
      if (readdress.value()) request.public_address = address.trimmed();
      club_.submit<api::rpc::UpdateClub>(dialog, request);
    });
    if (dialog.run()) feed_.refresh();
  }

  Club& club_;
  Box page_;
  Banner errors_;
  Feed feed_;
  Tasks tasks_;
  api::ClubInfo info_;
  Label name_;
  Label status_;
  Label last_copy_;
  Label web_;
  Label mail_;
  Banner local_only_;
  TextField invitation_;
  Button back_up_;
  Table backups_;
};

}  // namespace

ScreenFactory office_screen(Club& club) { return club.factory<OfficeScreen>(); }

}  // namespace sakkok::gui
