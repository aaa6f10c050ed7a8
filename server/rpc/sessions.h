#pragma once

#include <map>
#include <mutex>
#include <unordered_map>

#include "db/stores/account_store.h"
#include "server/rpc/call.h"
#include "server/rpc/caller.h"
#include "server/rpc/rate_limit.h"
#include "server/rpc/request_limits.h"
#include "server/runtime/time_source.h"
#include "server/runtime/transaction.h"

namespace sakkok::server {

// What a caller is told whose token is void.
Error session_over();

// Who is logged in, and their open streams. It mirrors the sessions table, so that a call is
// admitted without asking the database.
class Sessions {
 public:
  explicit Sessions(const TimeSource& time) : time_(time) {}

  void load(db::Connection& db);

  // Fills in who his token stands for. Throws an Error when it is void, or its member calls too
  // often.
  void admit(Caller& caller);

  api::Session open(Transaction& tx, const api::Account& account);
  // Their streams end too.
  void close(Transaction& tx, const std::vector<std::string>& token_hashes);
  void change_role(Transaction& tx, AccountId account, api::Role role);

  // Throws an Error when the member has too many.
  void track_stream(const Caller& caller, const std::shared_ptr<Call>& call);
  void end_all_streams(const Error& reason);
  int open_streams() const;

 private:
  struct OpenStream {
    std::string token_hash;
    Language language;
    std::shared_ptr<Call> call;
  };
  struct Member {
    std::map<const Call*, OpenStream> streams;
    RateLimit calls{limits::kCallsPerSecond};
  };
  std::vector<OpenStream> streams_where(
      const std::function<bool(AccountId, const OpenStream&)>& wanted) const;

  const TimeSource& time_;
  mutable std::mutex mutex_;
  std::unordered_map<std::string, db::StoredSession> sessions_;
  std::unordered_map<AccountId, Member> members_;
};

}  // namespace sakkok::server
