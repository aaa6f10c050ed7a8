#include "server/lobby/attendance.h"

#include <algorithm>

namespace sakkok::server {

void LobbyAttendance::watch(Transaction& tx, AccountId member,
                            const Stream<api::LobbyNotice>& stream) {
  tx.after_commit([this, member, stream] {
    std::unique_lock lock(mutex_);
    const auto entry = streams_.emplace(member, stream);
    lock.unlock();
    stream.send({.about_you = true});
    // A stream may outlive the services, but then the writer runs no more jobs.
    stream.on_end([this, &writer = writer_, member, entry] {
      writer.post([this, member, entry](Transaction& later) {
        later.after_commit([this, member, entry, now = later.now] {
          const std::scoped_lock held(mutex_);
          streams_.erase(entry);
          last_seen_[member] = now;
        });
      });
    });
  });
}

void LobbyAttendance::tell(Transaction& tx, std::vector<AccountId> concerned) {
  tx.after_commit([this, concerned = std::move(concerned)] {
    const std::string own = api::encode(api::LobbyNotice{.about_you = true});
    const std::string other = api::encode(api::LobbyNotice{});
    const std::scoped_lock lock(mutex_);
    for (const auto& [member, stream] : streams_)
      stream.send_encoded(std::ranges::count(concerned, member) > 0 ? own : other);
  });
}

void LobbyAttendance::note_seen(AccountId member, Instant now) {
  const std::scoped_lock lock(mutex_);
  last_seen_[member] = now;
}

std::vector<AccountId> LobbyAttendance::online() const {
  const std::scoped_lock lock(mutex_);
  std::vector<AccountId> members;
  for (const auto& [member, stream] : streams_) {
    if (members.empty() || members.back() != member) members.push_back(member);
  }
  return members;
}

std::optional<Instant> LobbyAttendance::away_since(AccountId member) const {
  const std::scoped_lock lock(mutex_);
  if (streams_.contains(member)) return std::nullopt;
  const auto seen = last_seen_.find(member);
  return seen == last_seen_.end() ? began_ : seen->second;
}

}  // namespace sakkok::server
