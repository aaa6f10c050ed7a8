#include <algorithm>

#include "base/unicode/text.h"
#include "client/core/directing/byes.h"
#include "client/core/directing/progress.h"
#include "client/core/directing/typed_input.h"
#include "client/gui/arbiter/dialogs/dialogs.h"
#include "client/gui/arbiter/dialogs/fields.h"
#include "client/gui/arbiter/dialogs/member_dialogs.h"
#include "client/gui/arbiter/dialogs/member_picker.h"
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

bool was_drawn(const api::Championship& championship, AccountId player) {
  const auto is_he = [player](const auto& place) { return place.person.account_id == player; };
  return std::ranges::any_of(championship.rounds, [&](const api::Round& round) {
    return std::ranges::any_of(round.byes, is_he) ||
           std::ranges::any_of(round.tables, [&](const api::Table& table) {
             return std::ranges::any_of(table.seats, is_he);
           });
  });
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

void withdraw_player(OpenChampionship& directed, const api::Entry& entry) {
  const bool is_drawn = was_drawn(directed.championship(), entry.person.account_id);
  Dialog dialog(tr("Withdraw a player"), 420);
  dialog.body()
      .paragraph(
          is_drawn
              ? tr("{} will not be drawn again. Results so far stay, and the player can come "
                   "back.",
                   entry.person.name)
              : tr("{} is taken off the list, and stays a member of the club.", entry.person.name))
      .name("dialog.text");
  dialog.body()
      .link("withdraw.several", tr("Was it the wrong roster? Take several off…"),
            [&] {
              directed.tasks.later([&directed] { remove_players(directed); });
              dialog.close();
            })
      .show(!is_drawn);
  dialog
      .accept(tr_in("arbiter", "Withdraw"),
              [&] {
                directed.submit<api::rpc::UpdateEntry>(
                    dialog,
                    {.account_id = entry.person.account_id, .withdrawn = true, .brief = true});
              })
      .focus();
  dialog.run();
}

void remove_players(OpenChampionship& directed) {
  Dialog dialog(tr("Take players off the list"), 640);
  MemberPicker picker(dialog.body(), tr("There is no such player who has not been drawn yet."));
  read_members(directed, dialog, [&](std::vector<api::Account> accounts) {
    std::erase_if(accounts, [&](const api::Account& account) {
      return entry_of(directed, account.account_id) == nullptr ||
             was_drawn(directed.championship(), account.account_id);
    });
    picker.offer(std::move(accounts));
  });
  const CheckBox with_members = dialog.body().check_box(
      "remove.members", tr("Also remove the members who were created for this championship"), true);
  dialog.body().note(
      tr("Whoever has chosen a password, or has any other entry or game, stays a member."));
  dialog.accept(tr("Take off"), [&] {
    directed.club.submit<api::rpc::RemovePlayers>(
        dialog,
        {.championship_id = directed.id,
         .account_ids = picker.ticked(),
         .with_new_members = with_members.value()},
        [&](const api::RemovePlayersResponse& answer) {
          directed.refresh();
          directed.club.shell().announce(
              tr("Taken off the list: {0}. Members removed: {1}.", answer.players, answer.members),
              Tone::Good);
        });
  });
  dialog.run();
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
