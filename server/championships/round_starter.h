#pragma once

#include <unordered_map>

#include "server/championships/prepared_round.h"
#include "server/championships/round_tasks.h"

namespace sakkok::server {

// Throws an Error if the next round cannot start now, whatever its seating.
void require_can_start(const ChampionshipOutline& championship, const api::Appointment& appointment,
                       WallTime now);

// Which seatings may start although they rest on a result that has been corrected since.
enum class Outdated { None, AllButFinals, All };

// Starts rounds: on an arbiter's word, at their set time, or after the round before.
class RoundStarter {
 public:
  RoundStarter(const Context& context, LiveGames& games);

  // The next round's seating. It may be slow. Throws an Error that says why the round cannot start.
  PreparedRound prepare(const ChampionshipRecord& record, Outdated outdated) const;
  // Stores the seating and creates its games. Nobody as the actor is the server.
  void start(Transaction& tx, PreparedRound prepared, AccountId actor);

  RoundTasks& tasks() { return tasks_; }

  // Call it after every change to a championship. It tells the members, and works out anew when the
  // next round is due.
  void changed(Transaction& tx, ChampionshipId id);

 private:
  // For the start of the next round, if that is to start by itself.
  void set_timer(Transaction& tx, ChampionshipId id);
  void start_by_itself(ChampionshipId id);
  void tell_arbiters(const ChampionshipOutline& championship) const;

  Context context_;
  std::unordered_map<ChampionshipId, Timer> timers_;
  RoundTasks tasks_;
};

}  // namespace sakkok::server
