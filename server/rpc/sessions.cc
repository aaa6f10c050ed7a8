#include "server/rpc/sessions.h"

#include <algorithm>

#include "base/crypto/crypto.h"
#include "server/rpc/request_limits.h"

namespace sakkok::server {

Error session_over() { return {Cause::NotLoggedIn, tr("Your login has ended. Log in again.")}; }

void Sessions::load(db::Connection& db) {
  const std::scoped_lock lock(mutex_);
  for (const db::StoredSession& session : db::all_sessions(db))
    sessions_[session.token_hash] = session;
}

void Sessions::admit(Caller& caller) {
  if (caller.token_hash.empty()) throw Error(Cause::NotLoggedIn, tr("Log in first."));
  const std::scoped_lock lock(mutex_);
  const auto found = sessions_.find(caller.token_hash);
  if (found == sessions_.end() || found->second.expiry <= time_.wall()) throw session_over();
  caller.id = found->second.account;
  caller.role = found->second.role;

  // This guards the machine, so it counts in the machine's seconds even when a test holds time.
  if (!members_[caller.id].calls.allows(TimeSource().monotonic())) {
    throw Error(Cause::TooMuch,
                tr("More than {} requests in a second. Slow down.", limits::kCallsPerSecond));
  }
}

api::Session Sessions::open(Transaction& tx, const api::Account& account) {
  constexpr std::size_t kTokenBytes = 32;
  const std::string token = random_hex(kTokenBytes);
  const db::StoredSession session{sha256_hex(token), account.account_id, account.role,
                                  tx.wall_now + limits::kSessionLife};
  db::add_session(tx.db, session);
  tx.after_commit([this, session] {
    const std::scoped_lock lock(mutex_);
    sessions_[session.token_hash] = session;
  });
  return {.token = token, .expiry_time = session.expiry, .account = account};
}

void Sessions::close(Transaction& tx, const std::vector<std::string>& token_hashes) {
  db::remove_sessions(tx.db, token_hashes);
  tx.after_commit([this, token_hashes] {
    {
      const std::scoped_lock lock(mutex_);
      for (const std::string& hash : token_hashes) sessions_.erase(hash);
    }
    for (const OpenStream& stream : streams_where([&](AccountId, const OpenStream& open) {
           return !sessions_.contains(open.token_hash);
         })) {
      const LanguageScope language(stream.language);
      stream.call->finish(session_over());
    }
  });
}

void Sessions::change_role(Transaction& tx, AccountId account, api::Role role) {
  tx.after_commit([this, account, role] {
    {
      const std::scoped_lock lock(mutex_);
      for (auto& [hash, session] : sessions_) {
        if (session.account == account) session.role = role;
      }
    }
    // They were opened with the old rights. The client opens them again by itself.
    for (const OpenStream& stream :
         streams_where([&](AccountId owner, const OpenStream&) { return owner == account; })) {
      const LanguageScope language(stream.language);
      stream.call->finish(Error(Cause::Unavailable, tr("Your rights have changed.")));
    }
  });
}

void Sessions::track_stream(const Caller& caller, const std::shared_ptr<Call>& call) {
  {
    const std::scoped_lock lock(mutex_);
    if (!sessions_.contains(caller.token_hash)) throw session_over();
    auto& streams = members_[caller.id].streams;
    if (streams.size() >= limits::kStreams) {
      throw Error(Cause::TooMuch,
                  tr("One account can watch at most {} things at once.", limits::kStreams));
    }
    streams[call.get()] = {caller.token_hash, caller.language, call};
  }
  call->on_end([this, account = caller.id, key = call.get()] {
    const std::scoped_lock lock(mutex_);
    members_[account].streams.erase(key);
  });
}

void Sessions::end_all_streams(const Error& reason) {
  for (const OpenStream& stream : streams_where([](AccountId, const OpenStream&) { return true; }))
    stream.call->finish(reason);
}

int Sessions::open_streams() const {
  return static_cast<int>(streams_where([](AccountId, const OpenStream&) { return true; }).size());
}

// A copy, as ending a stream calls back here.
std::vector<Sessions::OpenStream> Sessions::streams_where(
    const std::function<bool(AccountId, const OpenStream&)>& wanted) const {
  const std::scoped_lock lock(mutex_);
  std::vector<OpenStream> found;
  for (const auto& [account, member] : members_) {
    for (const auto& [key, stream] : member.streams) {
      if (wanted(account, stream)) found.push_back(stream);
    }
  }
  return found;
}

}  // namespace sakkok::server
