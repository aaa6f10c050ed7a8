#pragma once

#include "api/audit.h"
#include "api/disputes.h"
#include "api/results.h"
#include "api/rounds.h"
#include "tests/end_to_end/games/served_game.h"

namespace sakkok::end_to_end {

namespace rpc = api::rpc;

// A championship with a chief and another arbiter. `id` is the game at table 1 of round 1, and
// player(army) whoever sits there.
class DisputedGame : public ServedGame {
 protected:
  void start_round(const api::GameSettings& settings = one_minute(),
                   const std::vector<Member*>& more_players = {});
  void appoint(const Member& member, bool as_chief = false);

  api::Dispute claim(Army army, int move_number = 0);
  api::Dispute decide(Member& judge, DisputeId dispute, api::Decision decision = {});
  // Red opens a dispute, and the arbiter decides it so. The server restarts before and after.
  api::Dispute settle_across_restarts(const api::GameRuling& ruling);
  api::Dispute seen_by(Member& viewer, DisputeId dispute);
  std::vector<DisputeId> queue_of(Member& viewer);

  // Red wins, since the others resign from Dark backwards.
  void finish_game();
  double points_of(Army army);
  std::vector<api::LoggedRuling> ruling_log();
  api::AuditReport audit(const std::string& published_head = {});

  Member& chief = club.add_member("Főbíró Flóra", api::Role::Arbiter);
  Member& arbiter = club.add_member("Bíró Béla", api::Role::Arbiter);
  ChampionshipId championship{};
};

}  // namespace sakkok::end_to_end
