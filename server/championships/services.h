#pragma once

#include "api/games.h"
#include "api/results.h"
#include "db/stores/act_store.h"
#include "server/championships/round_starter.h"
#include "server/championships/view.h"

namespace sakkok::server {

// What the handlers of a championship's calls work with. It adds those calls.
struct Championships {
  Championships(const Context& shared, LiveGames& live_games);

  Context context;
  LiveGames& games;
  RoundStarter rounds;
  // Set by the disputes, which build on these services. If players have contested a wooden board's
  // result and the caller may decide that case, it does so with this result, and returns true.
  std::function<bool(const Caller&, Transaction&, GameId, api::GameRuling)> decide_contest;

  // Ends a change: records the act, and tells the members. It refuses a removed championship.
  void conclude(Transaction& tx, const Caller& caller, const db::Act& act);
};

// The answer of most changes: the championship that the request names.
inline constexpr auto kShowChampionship = [](const Caller& caller, Snapshot& snapshot,
                                             const auto& request) {
  return championship_view(snapshot.db, caller, request.championship_id);
};

// The DeductPoints call, which a dispute's decision makes too.
void deduct_points(Championships& championships, const Caller& caller, Transaction& tx,
                   const api::DeductPointsRequest& request);

// The UpdateEntry call, which a personal link makes too.
void update_entry(Championships& championships, const Caller& caller, Transaction& tx,
                  const api::UpdateEntryRequest& request);

// A season's table that counts only these of its championships.
api::SeasonStandings season_standings(db::Connection& db, const api::Season& season,
                                      const std::vector<ChampionshipId>& championships);

// Each registers the calls of its file.
void serve_championships(Championships& championships);
void serve_entries(Championships& championships);
void serve_roster_import(Championships& championships);
void serve_merges(Championships& championships);
void serve_draws(Championships& championships);
void serve_rounds(Championships& championships);
void serve_tables(Championships& championships);
void serve_action_checks(const Context& context);
void serve_standings(const Context& context);
void serve_seasons(const Context& context);
void serve_ratings(const Context& context);

}  // namespace sakkok::server
