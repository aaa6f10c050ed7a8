#include "server/lobby/lobby_service.h"

#include <algorithm>
#include <functional>
#include <set>

#include "base/translate.h"
#include "db/stores/account_store.h"
#include "db/stores/lobby_store.h"
#include "proto/mapping/games.h"
#include "proto/settings/settings.h"
#include "server/games/friendly_games.h"
#include "server/games/rulings.h"
#include "server/lobby/club_chat.h"
#include "server/lobby/seats.h"

namespace sakkok::server {
namespace {

constexpr int kMostTablesHosted = 5;
// Long enough to ride out a lost connection.
constexpr std::chrono::minutes kLongestAbsence{2};
constexpr std::chrono::seconds kAbsenceCheck{30};

// Its players are expected at their screens when it starts.
bool is_live_table(const api::FriendlyTable& table) {
  return table.settings.time_control.kind != api::ClockKind::Correspondence;
}

api::FriendlyTable waiting_table(db::Connection& db, std::int64_t id) {
  std::optional<api::FriendlyTable> table = db::friendly_table(db, id);
  if (!table) throw Error(Cause::NotFound, tr("This table has been closed."));
  if (table->game_id != GameId{})
    throw Error(Cause::WrongState, tr("The game of this table has started already."));
  return std::move(*table);
}

api::FriendlyTable hosted_table(db::Connection& db, std::int64_t id, const Caller& caller) {
  api::FriendlyTable table = waiting_table(db, id);
  if (table.host.account_id != caller.id)
    throw Error(Cause::Forbidden, tr("Only the one who opened the table may change its seats."));
  return table;
}

void require_free_or_can_sit(db::Connection& db, const Occupant& occupant) {
  if (occupant != Occupant{}) require_can_sit(db, occupant);
}

}  // namespace

LobbyService::LobbyService(const Context& context, LiveGames& games)
    : context_(context), games_(games), attendance_(context.writer) {
  namespace rpc = api::rpc;
  Router& router = context_.router;
  const auto own = [this](auto handler) { return std::bind_front(handler, this); };
  router.read<rpc::GetLobby>(Access::Member, own(&LobbyService::view));
  router.stream<rpc::WatchLobby>(
      Access::Member,
      [this](const Caller& caller, Transaction& tx, const api::WatchLobbyRequest&,
             const Stream<api::LobbyNotice>& stream) { attendance_.watch(tx, caller.id, stream); });
  router.write<rpc::OpenTable>(Access::Member, own(&LobbyService::open_table));
  router.write<rpc::OfferRematch>(Access::Member, own(&LobbyService::offer_rematch));
  router.write<rpc::TakeSeat>(Access::Member, own(&LobbyService::take_seat));
  router.write<rpc::LeaveTable>(Access::Member, own(&LobbyService::leave_table));
  router.write<rpc::SetSeat>(Access::Member, own(&LobbyService::set_seat));
  router.write<rpc::FillSeats>(Access::Member, own(&LobbyService::fill_seats));
  serve_club_chat(router, attendance_);
  context_.writer.run([this](Transaction& tx) { release_absentees(tx); });
}

api::LobbyView LobbyService::view(const Caller& caller, Snapshot& snapshot,
                                  const api::GetLobbyRequest& request) {
  if (request.only_mine) {
    return {.tables = db::tables_of(snapshot.db, caller.id),
            .agreed_game_ids = db::agreed_games(snapshot.db, caller.id)};
  }
  api::LobbyView lobby{.tables = db::open_tables(snapshot.db), .chat = db::club_chat(snapshot.db)};
  const std::vector<AccountId> in_play = db::members_in_play(snapshot.db);
  for (const auto& [id, person] : db::people(snapshot.db, attendance_.online())) {
    if (id != AccountId{}) lobby.online.push_back({person, std::ranges::count(in_play, id) > 0});
  }
  std::ranges::sort(lobby.online, {},
                    [](const api::OnlineMember& member) { return member.person.account_id; });
  return lobby;
}

api::FriendlyTable LobbyService::open_table(const Caller& caller, Transaction& tx,
                                            const api::OpenTableRequest& request) {
  const PerArmy<Occupant> players = from_api(request.players);
  for (const Occupant& player : players) require_free_or_can_sit(tx.db, player);
  return open(caller, tx, {.settings = request.settings, .random_seats = request.random_seats},
              players);
}

api::FriendlyTable LobbyService::offer_rematch(const Caller& caller, Transaction& tx,
                                               const api::OfferRematchRequest& request) {
  const Game& game = games_.game(tx, request.game_id);
  const db::GameFacts& facts = games_.facts(tx, request.game_id);
  if (!game.seat_of(caller.id)) throw Error(Cause::Forbidden, tr("You do not play in this game."));
  if (facts.championship != ChampionshipId{} || !game.is_over())
    throw Error(Cause::WrongState, tr("Only a friendly game that is over can have a rematch."));

  for (const Table& table : db::tables_of(tx.db, caller.id)) {
    if (table.earlier_game_id != request.game_id) continue;
    return table.game_id != GameId{} ? table : take_seat(caller, tx, {.table_id = table.table_id});
  }
  // He has declined it before, and thinks again.
  for (const Table& table : db::open_tables(tx.db)) {
    const auto seat = std::ranges::find_if(table.seats, is_free);
    if (table.earlier_game_id != request.game_id || seat == table.seats.end()) continue;
    const Army own = next_army(game.seat_of(caller.id).value_or(Army::Red));
    return take_seat(caller, tx,
                     {.table_id = table.table_id,
                      .army = is_free(table.seats.at(index_of(own))) ? own : seat->army});
  }
  PerArmy<Occupant> players;
  for (const Army army : kArmies) players[next_army(army)] = game.occupant(army);
  return open(caller, tx, {.settings = facts.settings, .earlier_game_id = request.game_id},
              players);
}

api::FriendlyTable LobbyService::take_seat(const Caller& caller, Transaction& tx,
                                           const api::TakeSeatRequest& request) {
  Table table = waiting_table(tx.db, request.table_id);
  request.army ? take_free_seat(table, *request.army, caller.id)
               : accept_invitation(table, caller.id);
  return store(caller, tx, std::move(table), {});
}

api::Done LobbyService::leave_table(const Caller& caller, Transaction& tx,
                                    const api::LeaveTableRequest& request) {
  Table table = waiting_table(tx.db, request.table_id);
  if (std::ranges::count(members_at(table), caller.id) == 0)
    throw Error(Cause::WrongState, tr("You have no seat at this table."));
  release(tx, std::move(table), caller.id);
  return {};
}

api::FriendlyTable LobbyService::set_seat(const Caller& caller, Transaction& tx,
                                          const api::SetSeatRequest& request) {
  Table table = hosted_table(tx.db, request.table_id, caller);
  std::vector<AccountId> before = members_at(table);
  require_free_or_can_sit(tx.db, from_api(request.player));
  offer_seat(table, request.army, from_api(request.player));
  return store(caller, tx, std::move(table), std::move(before));
}

api::FriendlyTable LobbyService::fill_seats(const Caller& caller, Transaction& tx,
                                            const api::FillSeatsRequest& request) {
  Table table = hosted_table(tx.db, request.table_id, caller);
  const Occupant computer{.computer_level = request.computer_level};
  require_can_sit(tx.db, computer);
  for (const Army army : kArmies) {
    if (is_free(table.seats.at(index_of(army)))) offer_seat(table, army, computer);
  }
  return store(caller, tx, std::move(table), {});
}

api::FriendlyTable LobbyService::open(const Caller& caller, Transaction& tx, Table table,
                                      const PerArmy<Occupant>& players) {
  const auto hosted = std::ranges::count_if(db::tables_of(tx.db, caller.id), [&](const Table& his) {
    return his.host.account_id == caller.id && his.game_id == GameId{};
  });
  if (hosted >= kMostTablesHosted) {
    throw Error(Cause::TooMuch,
                tr("You have {} tables open. Close one of them first.", kMostTablesHosted));
  }
  require_room_for_friendly_game(tx.db, caller.id);
  setting::check(table.settings);
  table.host = {caller.id};
  table.seats.resize(kArmies.size());
  for (const Army army : kArmies) offer_seat(table, army, players[army]);
  return store(caller, tx, std::move(table), {});
}

api::FriendlyTable LobbyService::store(const Caller& caller, Transaction& tx, Table table,
                                       std::vector<AccountId> before) {
  check_seating(table);
  if (is_complete(table)) {
    table.game_id =
        start_friendly_game(games_, tx, table.host.account_id, table.settings, final_seats(table));
  }
  db::save_friendly_table(tx.db, table);
  for (const AccountId member : members_at(table)) {
    before.push_back(member);
    if (table.game_id != GameId{} && is_live_table(table)) free_from_live_tables(tx, member);
  }
  attendance_.note_seen(caller.id, tx.now);
  attendance_.tell(tx, std::move(before));
  if (table.game_id == GameId{} && is_live_table(table)) look_for_absentees_later(tx);
  // Read anew, for the names.
  return db::friendly_table(tx.db, table.table_id).value_or(table);
}

void LobbyService::release(Transaction& tx, Table table, AccountId member) {
  attendance_.tell(tx, members_at(table));
  if (table.host.account_id == member) return db::delete_friendly_table(tx.db, table.table_id);
  give_up_seats(table, member);
  db::save_friendly_table(tx.db, table);
}

// Or a game could start for one who is playing another, or has gone home.
void LobbyService::free_from_live_tables(Transaction& tx, AccountId member) {
  for (Table& table : db::tables_of(tx.db, member)) {
    if (table.game_id == GameId{} && is_live_table(table) && has_accepted(table, member))
      release(tx, std::move(table), member);
  }
}

void LobbyService::look_for_absentees_later(Transaction& tx) {
  tx.after_commit([this, due = tx.now + kAbsenceCheck] {
    if (std::exchange(will_look_for_absentees_, true)) return;
    context_.writer.at(Instant(due), [this](Transaction& later) {
      will_look_for_absentees_ = false;
      release_absentees(later);
    });
  });
}

void LobbyService::release_absentees(Transaction& tx) {
  std::set<AccountId> absentees;
  for (const Table& table : db::open_tables(tx.db)) {
    if (!is_live_table(table)) continue;
    look_for_absentees_later(tx);
    for (const AccountId member : members_at(table)) {
      const std::optional<Instant> since = attendance_.away_since(member);
      if (has_accepted(table, member) && since && tx.now - *since >= kLongestAbsence)
        absentees.insert(member);
    }
  }
  for (const AccountId member : absentees) free_from_live_tables(tx, member);
}

}  // namespace sakkok::server
