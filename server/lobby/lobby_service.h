#pragma once

#include "server/games/live_games.h"
#include "server/lobby/attendance.h"

namespace sakkok::server {

// The RPCs of lobby.proto.
class LobbyService {
 public:
  LobbyService(const Context& context, LiveGames& games);

 private:
  using Table = api::FriendlyTable;

  api::LobbyView view(const Caller& caller, Snapshot& snapshot,
                      const api::GetLobbyRequest& request);
  Table open_table(const Caller& caller, Transaction& tx, const api::OpenTableRequest& request);
  Table offer_rematch(const Caller& caller, Transaction& tx,
                      const api::OfferRematchRequest& request);
  Table take_seat(const Caller& caller, Transaction& tx, const api::TakeSeatRequest& request);
  api::Done leave_table(const Caller& caller, Transaction& tx,
                        const api::LeaveTableRequest& request);
  Table set_seat(const Caller& caller, Transaction& tx, const api::SetSeatRequest& request);
  Table fill_seats(const Caller& caller, Transaction& tx, const api::FillSeatsRequest& request);

  Table open(const Caller& caller, Transaction& tx, Table table, const PerArmy<Occupant>& players);
  // Every change of seats ends here. It starts the game when all have accepted.
  Table store(const Caller& caller, Transaction& tx, Table table, std::vector<AccountId> before);
  void release(Transaction& tx, Table table, AccountId member);
  void free_from_live_tables(Transaction& tx, AccountId member);
  void look_for_absentees_later(Transaction& tx);
  void release_absentees(Transaction& tx);

  Context context_;
  LiveGames& games_;
  LobbyAttendance attendance_;
  bool will_look_for_absentees_ = false;
};

}  // namespace sakkok::server
