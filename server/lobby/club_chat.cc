#include "server/lobby/club_chat.h"

#include <functional>

#include "base/translate.h"
#include "db/stores/account_store.h"
#include "db/stores/lobby_store.h"
#include "server/rpc/fields.h"
#include "server/rpc/request_limits.h"

namespace sakkok::server {
namespace {

constexpr int kClubChatLinesKept = 200;
constexpr int kClubChatLinesInAMinute = 20;

api::ClubChatLine send_club_chat(LobbyAttendance& attendance, const Caller& caller, Transaction& tx,
                                 const api::SendClubChatRequest& request) {
  api::ClubChatLine line{.author = db::person_of(db::account(tx.db, caller.id)),
                         .text = required_line(request.text, tr("Message"), limits::kChatLine),
                         .sent_time = tx.wall_now};
  if (db::count_club_chat(tx.db, caller.id, tx.wall_now - std::chrono::minutes(1)) >=
      kClubChatLinesInAMinute) {
    throw Error(Cause::TooMuch, tr("One person can write {} lines in a minute. Wait a little.",
                                   kClubChatLinesInAMinute));
  }
  line.number = db::add_club_chat(tx.db, line, kClubChatLinesKept);
  attendance.tell(tx);
  return line;
}

api::Done remove_club_chat(LobbyAttendance& attendance, const Caller& caller, Transaction& tx,
                           const api::RemoveClubChatRequest& request) {
  const AccountId author = db::club_chat_author(tx.db, request.number);
  if (author == AccountId{})
    throw Error(Cause::NotFound, tr("This line is no longer in the chat."));
  if (author != caller.id && !caller.is_arbiter())
    throw Error(Cause::Forbidden, tr("Only an arbiter may remove what another has written."));
  db::delete_club_chat(tx.db, request.number);
  attendance.tell(tx);
  return {};
}

}  // namespace

void serve_club_chat(Router& router, LobbyAttendance& attendance) {
  router.write<api::rpc::SendClubChat>(Access::Member,
                                       std::bind_front(send_club_chat, std::ref(attendance)));
  router.write<api::rpc::RemoveClubChat>(Access::Member,
                                         std::bind_front(remove_club_chat, std::ref(attendance)));
}

}  // namespace sakkok::server
