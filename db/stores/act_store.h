#pragma once

#include "db/acts/details.h"
#include "db/postgres/connection.h"

// The club's log of administrative acts. Each act's hash covers the one before it.
namespace sakkok::db {

struct Act {
  act::Any what;
  ChampionshipId championship{};
  GameId game{};
  AccountId subject{};
  std::string reason;
};

struct RecordedAct {
  std::int64_t number = 0;
  WallTime time;
  AccountId actor{};  // nobody when the server acted by itself
  act::Text text;
  ChampionshipId championship{};
  GameId game{};
  AccountId subject{};
  std::string reason;
  std::string hash;
};

void record_act(Connection& db, WallTime time, AccountId actor, const Act& act);
void record_acts(Connection& db, WallTime time, AccountId actor, const std::vector<Act>& acts);

// The hash that `recorded` must have. The first act follows kChainStart.
std::string act_hash(std::string_view previous_hash, const RecordedAct& recorded);
inline const std::string kChainStart(64, '0');

std::string chain_head(Connection& db);
// The hash of the last act about a championship's game, a removal or a merge, or kChainStart. Two
// snapshots that agree on it have the same ratings.
std::string last_act_on_ratings(Connection& db);
// It rises with each act about the championship or the club's members, and when a round's tables
// have all been opened. Two snapshots that agree on it have the same settings, entries, seatings,
// results and names.
std::int64_t championship_version(Connection& db, ChampionshipId championship);
std::int64_t count_acts(Connection& db);

// Each gives at most `limit`. The first two are in order, after that number.
std::vector<RecordedAct> acts_after(Connection& db, std::int64_t number, int limit);
// Those of the kinds that the ruling log shows, less the rulings without a reason.
std::vector<RecordedAct> ruling_log_acts_after(Connection& db, ChampionshipId championship,
                                               std::int64_t number, int limit);
// The newest first, from below that number. With no championship, those of the whole club.
std::vector<RecordedAct> acts_before(Connection& db, ChampionshipId championship,
                                     std::int64_t number, int limit);

}  // namespace sakkok::db
