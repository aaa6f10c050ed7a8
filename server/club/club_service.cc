#include "server/club/club_service.h"

#include "base/unicode/time_zone.h"
#include "base/version.h"
#include "db/postgres/migrations.h"
#include "db/stores/act_store.h"
#include "db/stores/answer_store.h"
#include "db/stores/club_store.h"
#include "db/stores/mail_store.h"
#include "proto/invitation/invitation.h"
#include "proto/wire.h"
#include "server/data_folder/backups.h"
#include "server/data_folder/last_copy.h"
#include "server/rpc/fields.h"
#include "server/rpc/request_limits.h"
#include "server/rpc/sessions.h"

namespace sakkok::server {
namespace {

// A laptop runs for one evening, and may wake up for it rather than start. The time is the games',
// so a wrong date cannot put it off.
constexpr auto kHousekeepingInterval = std::chrono::minutes(5);

// A club is left in peace on its first day.
bool is_copy_due(Snapshot& snapshot, std::optional<WallTime> last_copy) {
  if (last_copy) return is_copy_old(*last_copy, snapshot.wall_now);
  const std::vector<db::RecordedAct> first = db::acts_after(snapshot.db, 0, 1);
  return !first.empty() && first.front().time + std::chrono::days(1) < snapshot.wall_now;
}

// A part in each commit: a busy evening leaves an answer for every move.
void forget_what_is_old(Transaction& tx) {
  const WallTime before = tx.wall_now - limits::kRetryWindow;
  if (db::forget_answers(tx.db, before) || db::forget_notices(tx.db, before) ||
      db::forget_mails(tx.db, tx.wall_now - limits::kMailMemory))
    tx.then(forget_what_is_old);
}

}  // namespace

ClubService::ClubService(const Context& context, Facts facts, std::function<int()> count_live_games)
    : context_(context),
      facts_(std::move(facts)),
      count_live_games_(std::move(count_live_games)),
      started_(context.writer.wall_now()),
      public_address_(context.read(
          [](Snapshot& snapshot) { return db::club_settings(snapshot.db).public_address; })),
      backups_(context, facts_.data_folder),
      restores_(context, facts_.data_folder),
      answering_(answer_searches(whereabouts_)) {
  namespace rpc = api::rpc;
  Router& router = context_.router;
  router.read<rpc::GetClub>(Access::Anyone, [this](const Caller&, Snapshot& snapshot, const auto&) {
    return club_info(snapshot);
  });
  router.write<rpc::UpdateClub>(Access::Administrator,
                                std::bind_front(&ClubService::update_club, this));

  router.stream<rpc::WatchNotices>(Access::Member, [this](const Caller& caller, Transaction& tx,
                                                          const auto& request, const auto& stream) {
    context_.notices.watch(tx, caller.id, request.after_number, stream);
  });
  router.prepare_and_write<rpc::GetStatus>(
      Access::Administrator, [this](const Caller&, const auto&) {
        api::ServerStatus from_disk{.last_copy_time = last_copy_time(facts_.data_folder)};
        if (const auto backup = last_backup(facts_.data_folder, context_.writer.wall_now()))
          from_disk.last_backup_time = backup->made_time;
        return [this, from_disk](Transaction& tx) { return status(tx, from_disk); };
      });

  context_.writer.at(context_.writer.now() + kHousekeepingInterval,
                     [this](Transaction& tx) { keep_house(tx); });
}

std::string ClubService::invitation() const {
  const std::scoped_lock lock(mutex_);
  return make_invitation(whereabouts_, public_address_);
}

void ClubService::set_public_address(const std::string& address) {
  const std::scoped_lock lock(mutex_);
  public_address_ = address;
}

api::ClubInfo ClubService::club_info(Snapshot& snapshot) const {
  const db::ClubSettings club = db::club_settings(snapshot.db);
  return {.name = club.name,
          .time_zone = club.time_zone,
          .needs_setup = db::count_accounts(snapshot.db) == 0,
          .invitation = make_invitation(whereabouts_, club.public_address),
          .server_version = std::string(version()),
          .protocol = api::kProtocol,
          .oldest_protocol = api::kOldestProtocol,
          .server_time = snapshot.wall_now};
}

api::ClubInfo ClubService::update_club(const Caller& caller, Transaction& tx,
                                       const api::UpdateClubRequest& request) {
  db::ClubSettings club = db::club_settings(tx.db);
  if (request.name) club.name = optional_line(*request.name, tr("Club"), limits::kName);
  if (request.time_zone) {
    check_time_zone(*request.time_zone);
    club.time_zone = *request.time_zone;
  }
  if (request.public_address) {
    const std::string address =
        optional_line(*request.public_address, tr("Address"), limits::kText);
    club.public_address =
        address.empty() ? ""
                        : format_invitation({.addresses = parse_invitation(address).addresses});
  }
  db::save_club_settings(tx.db, club);
  db::record_act(tx.db, tx.wall_now, caller.id,
                 {.what = act::ClubChanged{club.time_zone, club.public_address}});
  tx.after_commit([this, address = club.public_address] { set_public_address(address); });
  return club_info(tx);
}

api::ServerStatus ClubService::status(Transaction& tx, const api::ServerStatus& from_disk) const {
  return {.server_version = std::string(version()),
          .start_time = started_,
          .schema_version = db::schema_version(tx.db),
          .database_bytes = db::database_bytes(tx.db),
          .accounts = db::count_accounts(tx.db),
          .live_games = count_live_games_(),
          .open_streams = context_.sessions.open_streams(),
          .last_backup_time = from_disk.last_backup_time,
          .last_copy_time = from_disk.last_copy_time,
          .copy_is_due = is_copy_due(tx, from_disk.last_copy_time)};
}

void ClubService::keep_house(Transaction& tx) {
  tx.then(forget_what_is_old);
  context_.sessions.close(tx, db::sessions_expired_at(tx.db, tx.wall_now));
  tx.after_commit([this, next = tx.now + kHousekeepingInterval] {
    context_.writer.at(next, [this](Transaction& later) { keep_house(later); });
    if (facts_.daily_backups) context_.slow_work.submit([this] { backups_.back_up_if_due(); });
  });
}

}  // namespace sakkok::server
