#pragma once

#include <vector>

#include "api/club.h"
#include "server/rpc/call.h"
#include "server/runtime/transaction.h"

namespace sakkok::server {

// Tells members what has changed. Use it on the writer's thread only.
class Notices {
 public:
  // Stored now, and sent after the commit. With no recipients it is for everyone.
  void post(Transaction& tx, api::Notice notice, std::vector<AccountId> recipients = {});

  void watch(Transaction& tx, AccountId member, std::optional<std::int64_t> after,
             const Stream<api::Notice>& stream);

 private:
  struct Watcher {
    AccountId member;
    Stream<api::Notice> stream;
  };

  std::vector<Watcher> watchers_;
};

}  // namespace sakkok::server
