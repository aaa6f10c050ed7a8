#include <algorithm>
#include <set>

#include "base/unicode/text.h"
#include "client/core/directing/byes.h"
#include "client/core/directing/progress.h"
#include "client/core/directing/typed_input.h"
#include "client/gui/arbiter/dialogs/dialogs.h"
#include "client/gui/arbiter/dialogs/fields.h"
#include "client/gui/arbiter/dialogs/member_dialogs.h"
#include "client/gui/arbiter/papers/papers.h"
#include "client/gui/club/connect/details_form.h"
#include "documents/captions.h"

namespace sakkok::gui {
namespace {

void note_late_entry(const OpenChampionship& directed, Box body) {
  if (client::latest_played_round(directed.championship()) == nullptr) return;
  body.banner("entry.late")
      .set(tr("This is a late entry. Points for each round already played: {}.",
              number_caption(directed.settings().scoring.missed_round)));
}

const api::Entry* entry_of(const OpenChampionship& directed, AccountId account) {
  const auto& entries = directed.championship().entries;
  const auto found = std::ranges::find(
      entries, account, [](const api::Entry& each) { return each.person.account_id; });
  return found == entries.end() ? nullptr : &*found;
}

void read_members(const OpenChampionship& directed, Dialog& dialog,
                  std::function<void(std::vector<api::Account>)> done) {
  dialog.tasks().run(
      [server = directed.club.server()] {
        auto all =
            server.read_all<api::rpc::ListAccounts>({}, &api::ListAccountsResponse::accounts);
        std::erase_if(all,
                      [](const auto& account) { return account.disabled || account.anonymous; });
        return all;
      },
      std::move(done), dialog.error().error_handler());
}

// A list of members to tick, with a search above it.
class MemberPicker {
 public:
  MemberPicker(Box box, std::string_view when_empty) {
    const Box top = box.row();
    search_ = top.text_field("picker.search");
    search_.set_hint(tr("Search by name or club"));
    search_.on_change([this] {
      table_.select(std::nullopt);
      show();
    });
    top.button("picker.all", tr("Tick all"), [this] {
      for (const AccountId account : shown_) ticked_.insert(account);
      show();
    });
    std::vector<Column> columns = member_columns();
    // Sorted by its tick, a row would jump away under the pointer.
    columns.insert(columns.begin(), {.width = 30, .sorts = false});
    table_ = box.table("picker", std::move(columns), {.height = 320});
    table_.set_empty_text(when_empty);
    table_.on_click_or_open([this](std::size_t row) { toggle(row); });
    count_ = box.note("");
    search_.focus();
    show();
  }

  void offer(std::vector<api::Account> accounts) {
    accounts_ = std::move(accounts);
    show();
  }

  std::vector<AccountId> ticked() const {
    std::vector<AccountId> in_order;
    for (const api::Account& account : accounts_) {
      if (ticked_.contains(account.account_id)) in_order.push_back(account.account_id);
    }
    if (in_order.empty()) throw Error(Cause::BadInput, tr("Click a name to tick it."));
    return in_order;
  }

 private:
  void toggle(std::size_t row) {
    if (ticked_.erase(shown_.at(row)) == 0) ticked_.insert(shown_[row]);
    show();
  }

  void show() {
    const std::string wanted = fold_accents(search_.value());
    std::vector<Row> rows;
    shown_.clear();
    for (const api::Account& account : accounts_) {
      if (!member_matches(account, wanted)) continue;
      const bool is_ticked = ticked_.contains(account.account_id);
      Row& row = rows.emplace_back(Row{.cells = member_cells(account), .highlighted = is_ticked});
      row.cells.insert(row.cells.begin(), is_ticked ? "☑" : "☐");
      shown_.push_back(account.account_id);
    }
    table_.set_rows(std::move(rows));
    count_.set(tr("Ticked: {}", ticked_.size()));
  }

  TextField search_;
  Table table_;
  Label count_;
  std::vector<api::Account> accounts_;
  std::vector<AccountId> shown_;
  std::set<AccountId> ticked_;
};

std::vector<int> rounds_not_in(const std::vector<int>& rounds, const std::vector<int>& others) {
  std::vector<int> rest = rounds;
  std::erase_if(rest, [&](int round) { return std::ranges::count(others, round) > 0; });
  return rest;
}

}  // namespace

void add_members(OpenChampionship& directed) {
  Dialog dialog(tr("Add members"), 640);
  note_late_entry(directed, dialog.body());
  MemberPicker picker(dialog.body(), tr("No such member is left to add."));
  read_members(directed, dialog, [&](std::vector<api::Account> accounts) {
    std::erase_if(accounts,
                  [&](const auto& account) { return entry_of(directed, account.account_id); });
    picker.offer(std::move(accounts));
  });
  dialog.accept(tr("Add"), [&] {
    directed.submit<api::rpc::AddPlayers>(dialog, {.account_ids = picker.ticked()});
  });
  dialog.run();
}

void add_new_player(OpenChampionship& directed) {
  Dialog dialog(tr("New player"));
  const Box body = dialog.body();
  note_late_entry(directed, body);
  const TextField name = text_line(body, "player.name", tr("Name"));
  const TextField club = text_line(body, "player.club", tr("Club"));
  const TextField rating = text_line(body, "player.rating", tr("Rating"));
  const DetailsForm details(body, "player", {});
  body.note(tr("Only the name is needed. The player becomes a member, and gets a login slip."));
  name.focus();
  std::vector<api::LoginSlip> slips;
  api::RosterRow row;
  const auto enter = [&](const std::optional<api::Account>& same) {
    row.new_member = !same;
    if (same) row.account_id = same->account_id;
    directed.club.submit<api::rpc::ImportRoster>(
        dialog, {.championship_id = directed.id, .rows = {row}},
        [&](api::ImportRosterResponse answer) { slips = std::move(answer.slips); });
  };
  Button ok;
  ok = dialog.accept(tr("Add"), [&] {
    row = {.row = 1,
           .name = name.trimmed(),
           .club = club.trimmed(),
           .rating = client::parse_number(rating.value(), tr("Rating")),
           .details = details.value()};
    ask_whether_member(directed.club, dialog, ok, {row.name, row.club, row.details}, enter);
  });
  if (dialog.run()) directed.refresh();
  if (!slips.empty()) show_slips(directed.club, slips);
}

void edit_entry(OpenChampionship& directed, const api::Entry& entry) {
  const std::vector<int> shown_numbers = directed.championship().shown_numbers;
  Dialog dialog(entry.person.name, 560);
  const auto line = [&](std::string_view name, const std::string& label, const std::string& value,
                        const std::string& note) {
    const TextField field = text_line(dialog.body(), name, label, value);
    dialog.body().field("").note(note);
    return field;
  };
  const std::string old_rating = entry.rating ? number_caption(*entry.rating) : "";
  const TextField rating =
      line("entry.rating", tr("Rating"), old_rating,
           tr("It orders the first Swiss round, and carries over to the next championship."));
  std::optional<TextField> pair;
  if (has_fixed_pairs(directed.settings().format)) {
    pair = line("entry.pair", tr("Pair"), entry.pair,
                tr("Give partners the same word. A player without a partner moves both armies."));
  }
  const TextField apart =
      line("entry.apart", tr("Kept apart"), entry.apart,
           tr("Players with the same word, such as a family's name, sit at different tables."));
  const TextField byes = line("entry.byes", tr("Requested byes"),
                              client::byes_text(shown_numbers, entry.requested_byes),
                              tr("The rounds that the player sits out, such as: 2, 5"));
  dialog.accept(tr("Save"), [&] {
    const std::vector<int> wanted =
        client::parse_byes(shown_numbers, byes.value(), entry.requested_byes);
    api::UpdateEntryRequest request{.account_id = entry.person.account_id,
                                    .request_byes = rounds_not_in(wanted, entry.requested_byes),
                                    .cancel_byes = rounds_not_in(entry.requested_byes, wanted),
                                    .brief = true};
    if (rating.trimmed() != old_rating)
      request.rating = client::parse_number(rating.value(), tr("Rating")).value_or(0);
    if (pair && pair->trimmed() != entry.pair) request.pair = pair->trimmed();
    if (apart.trimmed() != entry.apart) request.apart = apart.trimmed();
    directed.submit<api::rpc::UpdateEntry>(dialog, request);
  });
  dialog.run();
}

void deduct_points(OpenChampionship& directed, const api::Entry& entry) {
  const double before = directed.points_of(entry.person.account_id).value_or(0);
  Dialog dialog(tr("Deduct points"), 560);
  const TextField points =
      text_line(dialog.body(), "deduct.points", tr("Points to take away"), "1");
  dialog.body().field("").note(tr("A negative number gives deducted points back."));
  const TextField reason = reason_field(dialog.body());
  const Banner effect = dialog.body().banner("deduct.effect");
  const auto amount = [&] {
    return client::parse_number(points.value(), tr("Points")).value_or(0);
  };
  const Action show_effect = [&] {
    guarded(
        [&] {
          effect.set(tr("The points of {0} go from {1} to {2}.", entry.person.name,
                        number_caption(before), number_caption(before - amount())));
        },
        effect.error_handler());
  };
  points.on_change(show_effect);
  show_effect();
  dialog.accept(tr("Deduct"), [&] {
    directed.submit<api::rpc::DeductPoints>(
        dialog,
        {.account_id = entry.person.account_id, .points = amount(), .reason = reason.trimmed()});
  });
  dialog.run();
}

void renew_slips(OpenChampionship& directed) {
  Dialog dialog(tr("Login slips"), 640);
  dialog.body().paragraph(
      tr("These players have not chosen a password yet. Each one that you tick "
         "gets a new code, and the old slip stops working."));
  MemberPicker picker(dialog.body(), tr("No such player is without a password."));
  read_members(directed, dialog, [&](std::vector<api::Account> accounts) {
    std::erase_if(accounts, [&](const api::Account& account) {
      return account.has_password || entry_of(directed, account.account_id) == nullptr;
    });
    picker.offer(std::move(accounts));
  });
  const auto slips = std::make_shared<std::vector<api::LoginSlip>>();
  dialog.accept(tr("Make new slips"), [&] {
    dialog.submit([server = directed.club.server(), accounts = picker.ticked(), slips] {
      slips->clear();
      for (const AccountId account : accounts) {
        slips->push_back(server.call<api::rpc::ResetPassword>({.account_id = account}));
      }
    });
  });
  if (dialog.run()) show_slips(directed.club, *slips);
}

}  // namespace sakkok::gui
