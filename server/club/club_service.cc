#include "server/club/club_service.h"

#include "base/system/network.h"
#include "base/unicode/time_zone.h"
#include "base/version.h"
#include "db/postgres/migrations.h"
#include "db/stores/act_store.h"
#include "db/stores/answer_store.h"
#include "db/stores/club_store.h"
#include "proto/invitation/invitation.h"
#include "proto/wire.h"
#include "server/data_folder/backups.h"
#include "server/rpc/fields.h"
#include "server/rpc/request_limits.h"
#include "server/rpc/sessions.h"

namespace sakkok::server {
namespace {

// A laptop runs for one evening, so the first round of housekeeping comes soon after the start.
constexpr auto kFirstHousekeeping = std::chrono::minutes(5);
constexpr auto kHousekeepingInterval = std::chrono::hours(1);

}  // namespace

ClubService::ClubService(const Context& context, Facts facts, std::function<int()> count_live_games)
    : context_(context),
      facts_(std::move(facts)),
      count_live_games_(std::move(count_live_games)),
      started_(context.writer.wall_now()) {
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
        return [this, backups = list_backups(facts_.data_folder)](Transaction& tx) {
          return status(tx, backups);
        };
      });
  router.prepare_and_write<rpc::MakeBackup>(Access::Administrator, [this](const Caller&,
                                                                          const auto&) {
    return [backup = make_backup(facts_.data_folder, context_.database.url(), BackupOccasion::Asked,
                                 context_.writer.wall_now())](Transaction&) { return backup; };
  });
  router.read<rpc::ListBackups>(Access::Administrator,
                                [this](const Caller&, Snapshot&, const auto&) {
                                  return api::ListBackupsResponse{list_backups(facts_.data_folder)};
                                });

  context_.writer.at(started_ + kFirstHousekeeping, [this](Transaction& tx) { keep_house(tx); });
}

std::string ClubService::invitation() const {
  return context_.read([this](Snapshot& snapshot) { return club_info(snapshot).invitation; });
}

api::ClubInfo ClubService::club_info(Snapshot& snapshot) const {
  const db::ClubSettings club = db::club_settings(snapshot.db);
  // Looked up each time, as a laptop moves between networks.
  const bool everywhere = facts_.listen_host == "0.0.0.0" || facts_.listen_host == "[::]";
  const std::vector<Adapter> adapters = local_adapters();
  const std::string likeliest = adapters.empty() ? "127.0.0.1" : adapters.front().address.text();
  Invitation invitation{
      {fmt::format("{}:{}", everywhere ? likeliest : facts_.listen_host, facts_.port)},
      facts_.fingerprint};
  if (!club.public_address.empty())
    invitation.addresses = parse_invitation(club.public_address).addresses;
  return {.name = club.name,
          .time_zone = club.time_zone,
          .needs_setup = db::count_accounts(snapshot.db) == 0,
          .invitation = format_invitation(invitation),
          .server_version = std::string(version()),
          .protocol = api::kProtocol,
          .oldest_protocol = api::kOldestProtocol,
          .server_time = snapshot.wall_now};
}

api::ClubInfo ClubService::update_club(const Caller& caller, Transaction& tx,
                                       const api::UpdateClubRequest& request) const {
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
                 {.kind = "club changed",
                  .details = fmt::format("{} {}", club.time_zone, club.public_address)});
  return club_info(tx);
}

api::ServerStatus ClubService::status(Transaction& tx,
                                      const std::vector<api::Backup>& backups) const {
  return {.server_version = std::string(version()),
          .start_time = started_,
          .schema_version = db::schema_version(tx.db),
          .database_bytes = db::database_bytes(tx.db),
          .accounts = db::count_accounts(tx.db),
          .live_games = count_live_games_(),
          .open_streams = context_.sessions.open_streams(),
          .last_backup_time =
              backups.empty() ? std::nullopt : std::optional(backups.front().made_time)};
}

void ClubService::keep_house(Transaction& tx) {
  db::forget_answers(tx.db, tx.wall_now - limits::kRetryWindow);
  db::forget_notices(tx.db, tx.wall_now - limits::kRetryWindow);
  context_.sessions.close(tx, db::sessions_expired_at(tx.db, tx.wall_now));
  tx.after_commit([this, next = tx.wall_now + kHousekeepingInterval] {
    context_.writer.at(next, [this](Transaction& later) { keep_house(later); });
    if (facts_.daily_backups) context_.slow_work.submit([this] { back_up_if_due(); });
  });
}

void ClubService::back_up_if_due() const {
  const WallTime now = context_.writer.wall_now();
  const std::vector<api::Backup> backups = list_backups(facts_.data_folder);
  // Less than a day, so that a club that starts a little earlier than yesterday gets one too.
  constexpr auto kFresh = std::chrono::hours(20);
  if (backups.empty() || backups.front().made_time + kFresh <= now) {
    make_backup(facts_.data_folder, context_.database.url(), BackupOccasion::Daily, now);
  }
}

}  // namespace sakkok::server
