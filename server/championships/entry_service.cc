// AddPlayers, RemovePlayers, UpdateEntry and ReopenCheckIn.
#include <algorithm>

#include "db/stores/account_store.h"
#include "server/championships/entry_rules.h"
#include "server/championships/pairs.h"
#include "server/championships/rights.h"
#include "server/championships/services.h"
#include "server/rpc/fields.h"
#include "server/rpc/request_limits.h"

namespace sakkok::server {
namespace {

void enter(db::Connection& db, ChampionshipId id, const std::vector<AccountId>& players) {
  require_room(players.size());
  std::unordered_map<AccountId, api::Account> known;
  for (api::Account& account : db::accounts(db, players))
    known[account.account_id] = std::move(account);
  for (const AccountId player : players)
    require_enterable(known.contains(player) ? known[player] : db::account(db, player));
  db::enter_players(db, id, players);
  require_room(db::count_entries(db, id));
}

void add_players(Championships& championships, const Caller& caller, Transaction& tx,
                 const api::AddPlayersRequest& request) {
  const ChampionshipId id = request.championship_id;
  const auto championship = ChampionshipOutline::load(tx.db, id);
  const bool signs_up =
      championship.settings.open_sign_up && request.account_ids == std::vector{caller.id};
  if (!signs_up) require_director(tx.db, caller, id);
  championship.require_unfinished();
  enter(tx.db, id, request.account_ids);
  championships.conclude(tx, caller,
                         {.what = act::PlayersAdded{request.account_ids}, .championship = id});
}

api::RemovePlayersResponse remove_players(Championships& championships, const Caller& caller,
                                          Transaction& tx,
                                          const api::RemovePlayersRequest& request) {
  const ChampionshipId id = request.championship_id;
  require_director(tx.db, caller, id);
  require_room(request.account_ids.size());
  const std::vector<AccountId> players = db::remove_unused_entries(tx.db, id, request.account_ids);
  for (const AccountId player : request.account_ids) {
    if (std::ranges::count(players, player) > 0) continue;
    const api::Entry entry = entry_of(tx.db, ChampionshipOutline::load(tx.db, id), player);
    throw Error(
        Cause::WrongState,
        tr("{} has been drawn or has a deduction, and can only be withdrawn.", entry.person.name));
  }

  std::vector<AccountId> members;
  if (request.with_new_members) members = db::remove_unused_players(tx.db, players, id);
  db::record_acts(tx.db, tx.wall_now, caller.id, db::column_of(members, [](AccountId member) {
                    return db::Act{.what = act::AccountMadeAnonymous{}, .subject = member};
                  }));
  championships.context.notices.post(tx, {.kind = api::NoticeKind::AccountsChanged});
  championships.conclude(tx, caller,
                         {.what = act::PlayersRemoved{request.account_ids}, .championship = id});
  return {static_cast<int>(players.size()), static_cast<int>(members.size())};
}

void change_byes(const ChampionshipOutline& championship, const api::UpdateEntryRequest& request,
                 std::vector<int>& byes) {
  const auto change = [&](const std::vector<int>& rounds, bool wanted) {
    for (const int round : rounds) {
      championship.require_to_come(round);
      std::erase(byes, round);
      if (wanted) byes.push_back(round);
    }
  };
  change(request.request_byes, true);
  change(request.cancel_byes, false);
  std::ranges::sort(byes);
}

void reopen_check_in(Championships& championships, const Caller& caller, Transaction& tx,
                     const api::ReopenCheckInRequest& request) {
  const ChampionshipId id = request.championship_id;
  require_director(tx.db, caller, id);
  const auto championship = ChampionshipOutline::load(tx.db, id);
  championship.require_unfinished();
  if (!championship.settings.check_in_required) {
    throw Error(Cause::WrongState, tr("{} has no check-in. Turn it on in the settings first.",
                                      championship.settings.name));
  }
  db::check_everybody_out(tx.db, id);
  championships.conclude(tx, caller, {.what = act::CheckInReopened{}, .championship = id});
}

api::Championship show_entry(const Caller& caller, Snapshot& snapshot,
                             const api::UpdateEntryRequest& request) {
  if (!request.brief) return kShowChampionship(caller, snapshot, request);
  api::Championship view =
      outline_view(ChampionshipOutline::load(snapshot.db, request.championship_id));
  if (auto entry = db::find_entry(snapshot.db, request.championship_id,
                                  caller.member_meant(request.account_id)))
    view.entries.push_back(std::move(*entry));
  return view;
}

}  // namespace

void update_entry(Championships& championships, const Caller& caller, Transaction& tx,
                  const api::UpdateEntryRequest& request) {
  const ChampionshipId id = request.championship_id;
  const AccountId player = caller.member_meant(request.account_id);
  const auto championship = ChampionshipOutline::load(tx.db, id);
  const bool returns = request.withdrawn == false;
  if (player != caller.id || request.pair || request.apart || request.rating ||
      (returns && !championship.settings.open_sign_up)) {
    require_director(tx.db, caller, id);
  }
  if (returns) {
    // It would be a way around AddPlayers for one who is not entered.
    if (!db::find_entry(tx.db, id, player)) championship.require_unfinished();
    enter(tx.db, id, {player});
  }
  api::Entry entry = entry_of(tx.db, championship, player);
  entry.checked_in = request.checked_in.value_or(entry.checked_in);
  entry.withdrawn = request.withdrawn.value_or(entry.withdrawn);
  if (request.pair) entry.pair = optional_line(*request.pair, tr("Pair"), limits::kName);
  if (request.apart) entry.apart = optional_line(*request.apart, tr("Keep apart"), limits::kName);
  if (request.rating) entry.rating = checked_rating(*request.rating);
  change_byes(championship, request, entry.requested_byes);

  const bool leaves_the_list =
      entry.withdrawn && !db::remove_unused_entries(tx.db, id, {player}).empty();
  if (!leaves_the_list) {
    if (request.pair) check_new_pairs(tx.db, championship, {entry});
    db::save_entry(tx.db, id, entry);
    // The member keeps it for his next entry.
    if (request.rating)
      championships.context.notices.post(tx, {.kind = api::NoticeKind::AccountsChanged});
  }
  championships.conclude(
      tx, caller,
      {.what = act::EntryChanged{entry.checked_in, entry.withdrawn, entry.requested_byes},
       .championship = id,
       .subject = player});
}

void serve_entries(Championships& championships) {
  namespace rpc = api::rpc;
  Router& router = championships.context.router;
  const auto bound = [&](auto handler) {
    return std::bind_front(handler, std::ref(championships));
  };
  router.write_then_read<rpc::AddPlayers>(Access::Member, bound(add_players), kShowChampionship);
  router.write<rpc::RemovePlayers>(Access::Arbiter, bound(remove_players));
  router.write_then_read<rpc::UpdateEntry>(Access::Member, bound(update_entry), show_entry);
  router.write_then_read<rpc::ReopenCheckIn>(Access::Arbiter, bound(reopen_check_in),
                                             kShowChampionship);
}

}  // namespace sakkok::server
