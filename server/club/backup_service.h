#pragma once

#include <filesystem>

#include "server/rpc/context.h"

namespace sakkok::server {

// The calls that make backups and hand them out as copies, and the daily backup.
class BackupService {
 public:
  BackupService(const Context& context, std::filesystem::path data_folder);

  // Slow.
  void back_up_if_due() const;

 private:
  api::Backup back_up_once(const std::string& key) const;
  api::PreparedCopy prepare_copy(const Caller& caller, const std::string& request_id) const;
  api::CopyPart read_copy(const api::ReadCopyRequest& request) const;
  void confirm_copy(const Caller& caller, const std::string& copy_id) const;
  std::filesystem::path file_of_copy(const std::string& copy_id) const;

  Context context_;
  std::filesystem::path data_folder_;
  // The copies that are being fetched.
  std::filesystem::path outgoing_;
};

}  // namespace sakkok::server
