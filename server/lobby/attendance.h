#pragma once

#include <map>
#include <mutex>
#include <vector>

#include "api/lobby.h"
#include "server/rpc/context.h"

namespace sakkok::server {

// Who follows the lobby, and so counts as online. Any thread may use it.
class LobbyAttendance {
 public:
  explicit LobbyAttendance(Writer& writer) : writer_(writer), began_(writer.now()) {}

  void watch(Transaction& tx, AccountId member, const Stream<api::LobbyNotice>& stream);
  // After the commit, tells everyone that the lobby has changed.
  void tell(Transaction& tx, std::vector<AccountId> concerned = {});
  // He has just done something, which a script may do without a stream.
  void note_seen(AccountId member, Instant now);

  std::vector<AccountId> online() const;
  // Nothing while he is online.
  std::optional<Instant> away_since(AccountId member) const;

 private:
  Writer& writer_;
  Instant began_;
  mutable std::mutex mutex_;
  std::multimap<AccountId, Stream<api::LobbyNotice>> streams_;
  std::map<AccountId, Instant> last_seen_;
};

}  // namespace sakkok::server
