#include "base/system/files.h"
#include "client/core/exports/site.h"
#include "client/gui/arbiter/dialogs/fields.h"
#include "client/gui/arbiter/web/web.h"
#include "client/gui/common/text.h"
#include "client/gui/paper/preview.h"
#include "documents/slips.h"
#include "documents/web_address.h"

namespace sakkok::gui {
namespace {

void offer_saving_the_site(Club& club, Dialog& dialog) {
  const Box row = dialog.body().row();
  const Label state =
      row.note(tr("The public pages can also be saved, for the club's own hosting."));
  state.name("web.saved");
  row.button("web.save-site", tr("Save the site…"), [&club, &dialog, state] {
    const auto folder = choose_folder(tr("Save the site"));
    if (!folder) return;
    state.set(tr("Saving…"));
    dialog.error().clear();
    dialog.tasks().run(
        [server = club.server(), folder] {
          return client::save_site(server.connection(), *folder, server.options());
        },
        [state, folder](int files) {
          state.set(tr("The site is in {0}: {1} files.", path_to_utf8(*folder), files));
        },
        [&dialog, state](const Error& error) {
          state.set("");
          dialog.error().error_handler()(error);
        });
  });
}

// It stores each change at once, so that the address appears as the box is ticked.
class PhonesDialog {
 public:
  explicit PhonesDialog(OpenChampionship& directed)
      : directed_(directed), entries_(directed.championship().entries), dialog_(tr("Phones"), 640) {
    std::erase_if(entries_, [](const api::Entry& entry) { return entry.withdrawn; });
    const Box body = dialog_.body();
    is_off_ = body.banner("phones.off");
    build_public_page(body.card(tr("For everybody")));
    build_slips(body.card(tr("For the players")));
    offer_saving_the_site(directed_.club, dialog_);
    directed_.club.call<api::rpc::GetWeb>(
        dialog_.tasks(), {},
        [this](const api::WebStatus& web) {
          club_address_ = web.address;
          is_off_.set(web.address.empty() ? tr("The web pages are off. An administrator turns them "
                                               "on under Club and server.")
                                          : "",
                      Tone::Warning);
          show(directed_.championship());
        },
        dialog_.error().error_handler());
  }

  void run() { dialog_.run(); }

 private:
  void build_public_page(Box card) {
    is_public_ =
        card.check_box("phones.public", tr("Anybody may follow this championship in a browser"));
    is_public_.on_change([this] { save(); });
    card.note(
        tr("The pages show names, clubs, seatings, results, games and announcements. The projector "
           "and the "
           "papers then show their address as a QR code."));
    const Box row = card.row();
    address_ = row.text_field("phones.address", TextKind::ReadOnlyLine);
    row.button("phones.copy", tr("Copy"), [this] { copy_to_clipboard(address_.value()); });
  }

  void build_slips(Box card) {
    card.paragraph(
        tr("With the QR code on his slip, a player sees his table, checks in, and enters a wooden "
           "board's result."));
    confirmer_ = card.field(tr("A result from a phone"))
                     .choice("phones.confirmer",
                             {tr("An opponent confirms it"), tr("The arbiter confirms it")});
    confirmer_.on_change([this] { save(); });
    std::vector<std::string> holders{tr("All who have none yet"), tr("Everybody, anew")};
    for (const api::Entry& entry : entries_) holders.push_back(entry.person.name);
    const Box row = card.field(tr("Slips for"));
    holders_ = row.choice("phones.holders", holders);
    row.primary_button("phones.print", tr("Print…"), [this] { print_slips(); });
    card.note(tr("A new slip ends the player's earlier one. The slips are shown only once."));
  }

  void show(const api::Championship& championship) {
    is_public_.set(championship.settings.is_public == true);
    confirmer_.select(championship.settings.arbiter_confirms == true ? 1 : 0);
    address_.set(championship_address(club_address_, if_public(championship)));
  }

  void save() {
    api::ChampionshipSettings settings = directed_.settings();
    settings.is_public = is_public_.value();
    settings.arbiter_confirms = confirmer_.index() == 1;
    dialog_.error().clear();
    directed_.club.call<api::rpc::UpdateChampionship>(
        dialog_.tasks(), {.championship_id = directed_.id, .settings = settings},
        [this](const api::Championship& championship) { show(championship); },
        [this](const Error& error) {
          show(directed_.championship());
          dialog_.error().error_handler()(error);
        });
  }

  void print_slips() {
    constexpr int kFirstPlayer = 2;
    const int chosen = holders_.index();
    if (is_printing_) return;
    if (chosen == 1 &&
        !confirm(tr("Phone slips"), tr("Every slip that has been handed out will stop working."),
                 tr("Replace them")))
      return;
    api::MakePersonalLinksRequest request{.championship_id = directed_.id};
    for (int at = 0; at < std::ssize(entries_); ++at) {
      if (chosen == 1 || chosen == kFirstPlayer + at)
        request.account_ids.push_back(entries_[at].person.account_id);
    }
    is_printing_ = true;
    dialog_.error().clear();
    directed_.club.call<api::rpc::MakePersonalLinks>(
        dialog_.tasks(), request,
        [this](const api::PersonalLinks& links) {
          is_printing_ = false;
          if (links.links.empty())
            return dialog_.error().set(
                tr("Every player has a slip already. Choose whose is to be replaced."), Tone::Info);
          preview_report(
              tr("Phone slips"),
              [report = phone_slips_report(links, directed_.settings().name)] { return report; },
              Readers::OwnerOnly);
        },
        [this](const Error& error) {
          is_printing_ = false;
          dialog_.error().error_handler()(error);
        });
  }

  OpenChampionship& directed_;
  std::vector<api::Entry> entries_;
  Dialog dialog_;
  std::string club_address_;
  Banner is_off_;
  CheckBox is_public_;
  TextField address_;
  Choice confirmer_, holders_;
  bool is_printing_ = false;
};

}  // namespace

void edit_web(Club& club) {
  Dialog dialog(tr("Web pages"), 580);
  const Box body = dialog.body();
  body.paragraph(
      tr("Phones on the hall's Wi-Fi can follow the public championships, and players can enter "
         "results. "
         "An arbiter makes a championship public under Phones."));
  const Box form = body.column();
  const CheckBox is_on = form.check_box("web.on", tr("Serve the web pages"));
  const NumberField port = form.field(tr("Port")).number_field("web.port", 1, 65535, 1);
  const TextField address = text_line(form, "web.address", tr("Address on the internet"));
  form.field("").note(
      tr("Only for a club whose reverse proxy offers the pages. Otherwise leave it empty."));
  offer_saving_the_site(club, dialog);
  form.enable(false);

  std::optional<api::WebStatus> present;
  club.call<api::rpc::GetWeb>(
      dialog.tasks(), {},
      [&](const api::WebStatus& web) {
        present = web;
        form.enable();
        is_on.set(web.switched_on);
        port.set(web.port);
        address.set(web.public_address);
        for (const Control& fixed : std::initializer_list<Control>{is_on, port})
          fixed.enable(!web.set_by_command_line);
      },
      dialog.error().error_handler());
  dialog.accept(tr("Save"), [&] {
    if (!present) return dialog.close();
    api::UpdateWebRequest request{.public_address = address.trimmed()};
    if (!present->set_by_command_line) {
      request.switched_on = is_on.value();
      request.port = port.value();
    }
    dialog.submit([server = club.server(), request] {
      const std::string failure = server.call<api::rpc::UpdateWeb>(request).failure;
      if (!failure.empty()) throw Error(Cause::WrongState, failure);
    });
  });
  dialog.run();
}

void edit_phones(OpenChampionship& directed) {
  directed.if_allowed({.action = api::DeskAction::Direct},
                      [&directed] { PhonesDialog(directed).run(); });
}

}  // namespace sakkok::gui
