#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>

#include "api/mail.h"

namespace sakkok::server {

// What mail needs that must be in no backup, and so is in files of the data folder. Thread-safe.
class MailSecrets {
 public:
  explicit MailSecrets(std::filesystem::path data_folder) : folder_(std::move(data_folder)) {}

  // Only for the host and user that it was given with. So no change of the settings, and no
  // restored copy, can send it to another server.
  std::optional<std::string> password_for(const api::MailSettings& settings) const;
  void keep_password(const api::MailSettings& settings, const std::string& password) const;

  // It seals the one-time codes that wait in the queue.
  std::string key() const;

 private:
  std::filesystem::path folder_;
  mutable std::mutex mutex_;
};

}  // namespace sakkok::server
