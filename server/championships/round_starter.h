#pragma once

#include <unordered_map>

#include "api/championships.h"
#include "server/rpc/context.h"

namespace sakkok::server {

class LiveGames;

// Starts rounds: on an arbiter's word, at their set time, or after the round before.
class RoundStarter {
 public:
  RoundStarter(const Context& context, LiveGames& games);

  // Throws an Error that says why this round cannot be drawn or started next.
  static void require_next(const api::Championship& championship, int round);
  static void require_startable(const api::Championship& championship, int round, WallTime now);

  // Stores the seating and creates its games. Nobody as the actor is the server.
  void start(Transaction& tx, const api::Championship& championship, api::Round round,
             AccountId actor);

  // Call it after every change to a championship. It tells the members, and works out anew when the
  // next round is due.
  void changed(Transaction& tx, ChampionshipId id);

 private:
  void review(Transaction& tx, ChampionshipId id);
  void start_by_itself(ChampionshipId id);
  void tell_arbiters(const api::Championship& championship) const;

  Context context_;
  LiveGames& games_;
  std::unordered_map<ChampionshipId, Writer::Timer> timers_;
};

}  // namespace sakkok::server
