#pragma once

#include <filesystem>
#include <mutex>

#include "server/accounts/login_throttle.h"
#include "server/rpc/context.h"

namespace sakkok::server {

// A restore that was asked for through the API. It waits for the server to stop.
struct OrderedRestore {
  std::string ticket;
  Language language = Language::English;

  // Never throws for a restore that fails: the next server tells the ticket's holder how it went.
  void carry_out(const std::filesystem::path& data_folder, const std::string& database_url) const;
};

// The calls that take a copy in, one at a time. The right to restore is checked when the ticket is
// given, and again at the end.
class RestoreService {
 public:
  RestoreService(const Context& context, std::filesystem::path data_folder);

  std::optional<OrderedRestore> ordered() const;

 private:
  struct Upload {
    std::string ticket;
    // Nobody if it was the set-up code.
    AccountId administrator{};
    std::int64_t bytes = 0;
    WallTime expiry;
    bool is_checked = false;
  };

  void check_setup_code(const Caller& caller, Snapshot& snapshot, const std::string& code);
  api::RestoreTicket begin(AccountId administrator, std::int64_t bytes);
  void store_part(const api::SendCopyRequest& request);
  api::CopySummary inspect(const std::string& ticket);
  api::RestoreProgress restore(const Caller& caller, Snapshot& snapshot, const std::string& ticket);
  Upload& upload_of(const std::string& ticket);

  Context context_;
  std::filesystem::path data_folder_;
  LoginThrottle throttle_;
  // It is held while a copy is read, so the order has its own.
  std::mutex upload_mutex_;
  std::optional<Upload> upload_;
  mutable std::mutex order_mutex_;
  std::optional<OrderedRestore> order_;
};

}  // namespace sakkok::server
