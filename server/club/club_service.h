#pragma once

#include <filesystem>

#include "server/club/backup_service.h"
#include "server/club/restore_service.h"
#include "server/club/whereabouts.h"

namespace sakkok::server {

// The Club service, and the housekeeping.
class ClubService {
 public:
  struct Facts {
    std::filesystem::path data_folder;
    std::string listen_host;
    int port = 0;
    std::string fingerprint;
    bool daily_backups = true;
  };
  // `count_live_games` is asked on the writer's thread.
  ClubService(const Context& context, Facts facts, std::function<int()> count_live_games);

  // Neither asks the database.
  std::string invitation() const;
  std::optional<OrderedRestore> ordered_restore() const { return restores_.ordered(); }

 private:
  api::ClubInfo club_info(Snapshot& snapshot) const;
  api::ClubInfo update_club(const Caller& caller, Transaction& tx,
                            const api::UpdateClubRequest& request);
  void set_public_address(const std::string& address);
  api::ServerStatus status(Transaction& tx, const api::ServerStatus& from_disk) const;
  void keep_house(Transaction& tx);

  Context context_;
  Facts facts_;
  Whereabouts whereabouts_{facts_.listen_host, facts_.port, facts_.fingerprint};
  std::function<int()> count_live_games_;
  WallTime started_;
  mutable std::mutex mutex_;
  std::string public_address_;
  BackupService backups_;
  RestoreService restores_;
  std::jthread answering_;
};

}  // namespace sakkok::server
