#pragma once

#include <filesystem>

#include "server/rpc/context.h"

namespace sakkok::server {

// The Club service, and the hourly housekeeping.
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

  std::string invitation() const;

 private:
  api::ClubInfo club_info(Snapshot& snapshot) const;
  api::ClubInfo update_club(const Caller& caller, Transaction& tx,
                            const api::UpdateClubRequest& request) const;
  api::ServerStatus status(Transaction& tx, const std::vector<api::Backup>& backups) const;
  void keep_house(Transaction& tx);
  void back_up_if_due() const;

  Context context_;
  Facts facts_;
  std::function<int()> count_live_games_;
  WallTime started_;
};

}  // namespace sakkok::server
