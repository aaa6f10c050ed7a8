#include "client/core/directing/byes.h"
#include "client/core/directing/progress.h"
#include "client/core/directing/typed_input.h"
#include "client/gui/arbiter/dialogs/dialogs.h"
#include "client/gui/arbiter/keyed_table.h"
#include "documents/captions.h"

namespace sakkok::gui {
namespace {

class PlayersTab final : public DirectingTab {
 public:
  PlayersTab(OpenChampionship& directed, Box box) : directed_(directed) {
    const Box tools = box.row();
    tools.button("players.add", tr("Add members…"), form(api::DeskAction::AddPlayers, add_members));
    tools.button("players.new", tr("New player…"),
                 form(api::DeskAction::AddPlayers, add_new_player));
    tools.button("players.import", tr("Import a roster…"),
                 form(api::DeskAction::AddPlayers, import_roster));
    tools.button("players.slips", tr("Login slips…"), [this] { renew_slips(directed_); });
    tools.stretch();
    count_ = tools.label("", Font::Body, Colour::Muted);
    count_.name("players.count");

    entries_ = {box.table("players", {}),
                [](const api::Entry& entry) { return raw(entry.person.account_id); }};
    entries_->set_empty_text(
        tr("Nobody is entered yet. Import a roster from a spreadsheet, add "
           "the club's members, or type in new players."));
    const Action edit = entry_form(api::DeskAction::Direct, edit_entry);
    entries_->on_select([this] { update_buttons(); });
    entries_->on_open([edit](std::size_t) { edit(); });

    const Box deeds = box.row();
    edit_ = deeds.button("players.edit", tr("Rating, pair, byes…"), edit);
    check_in_ =
        deeds.button("players.check-in", tr_in("arbiter", "Check in"),
                     entries_.with_selected([this](auto& entry) { toggle_check_in(entry); }));
    withdraw_ = deeds.button("players.withdraw", tr_in("arbiter", "Withdraw"),
                             entries_.with_selected([this](auto& entry) { toggle_entry(entry); }));
    deduct_ = deeds.button("players.deduct", tr("Deduct points…"),
                           entry_form(api::DeskAction::DeductPoints, deduct_points));
    deeds.stretch();
    reopen_ = deeds.button("players.reopen_check_in", tr("Open check-in anew…"),
                           [this] { reopen_check_in(); });
    check_in_all_ =
        deeds.button("players.check-in-all", tr("Check in everyone"), [this] { check_in_all(); });
  }

  void update() override {
    const bool in_pairs = has_fixed_pairs(directed_.settings().format);
    std::vector<Column> columns{
        {tr("Name")}, {tr("Club")}, {tr("Rating"), 80, true}, {tr("Status"), 170}};
    if (in_pairs) columns.push_back({tr("Pair"), 130});
    columns.push_back({tr("Kept apart"), 130});
    columns.push_back({tr("Requested byes"), 130});
    entries_->set_columns(std::move(columns));
    entries_.set(directed_.championship().entries, [&](const api::Entry& entry) {
      Row row{.cells = {entry.person.name, entry.person.club,
                        entry.rating ? number_caption(*entry.rating) : "", status_of(entry)},
              .colour = entry.withdrawn     ? Colour::Muted
                        : is_awaited(entry) ? Colour::Warning
                                            : Colour::Text};
      if (in_pairs) row.cells.push_back(entry.pair.empty() ? tr("plays both armies") : entry.pair);
      row.cells.push_back(entry.apart);
      row.cells.push_back(
          client::byes_text(directed_.championship().shown_numbers, entry.requested_byes));
      return row;
    });
    count_.set(tr("Entered: {0}. In the next draw: {1}.", entries_.items().size(),
                  client::players_available(directed_.championship())));
    update_buttons();
  }

 private:
  // The refusal comes before the form is filled in.
  Action form(api::DeskAction action, void (*open)(OpenChampionship&)) {
    return [this, action, open] {
      directed_.if_allowed({.action = action}, [this, open] { open(directed_); });
    };
  }

  Action entry_form(api::DeskAction action, void (*open)(OpenChampionship&, const api::Entry&)) {
    return entries_.with_selected([this, action, open](const api::Entry& entry) {
      directed_.if_allowed({.action = action, .account_id = entry.person.account_id},
                           [this, open, entry] { open(directed_, entry); });
    });
  }

  bool is_awaited(const api::Entry& entry) const {
    return directed_.settings().check_in_required && !entry.checked_in && !entry.withdrawn;
  }

  std::string status_of(const api::Entry& entry) const {
    if (entry.withdrawn) return tr("withdrawn");
    if (is_awaited(entry)) return tr("not checked in");
    return entry.checked_in ? tr("checked in") : tr("entered");
  }

  void update_buttons() {
    const std::optional<api::Entry> entry = entries_.selected();
    for (const Button& button : {edit_, check_in_, withdraw_, deduct_}) {
      button.enable(entry.has_value());
    }
    check_in_.set_text(entry && entry->checked_in ? tr("Undo check-in")
                                                  : tr_in("arbiter", "Check in"));
    withdraw_.set_text(entry && entry->withdrawn ? tr("Bring back") : tr_in("arbiter", "Withdraw"));
    check_in_.show(directed_.settings().check_in_required);
    check_in_all_.show(directed_.settings().check_in_required);
    reopen_.show(directed_.settings().check_in_required);
    reopen_.enable(std::ranges::any_of(entries_.items(), &api::Entry::checked_in) &&
                   directed_.championship().state != api::ChampionshipState::Finished);
  }

  void toggle_check_in(const api::Entry& entry) {
    directed_.change<api::rpc::UpdateEntry>(
        {.account_id = entry.person.account_id, .checked_in = !entry.checked_in, .brief = true});
  }

  void toggle_entry(const api::Entry& entry) {
    if (!entry.withdrawn) return withdraw_player(directed_, entry);
    directed_.change<api::rpc::UpdateEntry>(
        {.account_id = entry.person.account_id, .withdrawn = false, .brief = true});
  }

  void reopen_check_in() {
    directed_.if_allowed({.action = api::DeskAction::Direct}, [this] {
      if (confirm(tr("Check-in for a new evening"),
                  tr("Everybody is checked out, and only those who check in again are drawn. A "
                     "round that is drawn already stays as it is."),
                  tr("Open check-in anew"))) {
        directed_.change<api::rpc::ReopenCheckIn>({});
      }
    });
  }

  void check_in_all() {
    directed_.refusal.clear();
    std::vector<api::UpdateEntryRequest> requests;
    for (const api::Entry& entry : entries_.items()) {
      if (!is_awaited(entry)) continue;
      requests.push_back({.championship_id = directed_.id,
                          .account_id = entry.person.account_id,
                          .checked_in = true,
                          .brief = true});
    }
    directed_.tasks.run(
        [server = directed_.club.server(), requests] {
          for (const auto& request : requests) server.call<api::rpc::UpdateEntry>(request);
        },
        directed_.refresh, directed_.refusal.error_handler());
  }

  OpenChampionship& directed_;
  KeyedTable<api::Entry> entries_;
  Label count_;
  Button edit_;
  Button check_in_;
  Button withdraw_;
  Button deduct_;
  Button check_in_all_;
  Button reopen_;
};

}  // namespace

std::unique_ptr<DirectingTab> players_tab(OpenChampionship& directed, Box box) {
  return std::make_unique<PlayersTab>(directed, box);
}

}  // namespace sakkok::gui
