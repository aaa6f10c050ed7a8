#pragma once

#include "api/results.h"
#include "db/postgres/connection.h"

namespace sakkok::db {

// The newest first.
std::vector<api::Season> seasons(Connection& db, bool removed = false);
// Also a removed one, which its championships still name. Throws an Error when there is none.
api::Season season(Connection& db, SeasonId id);
bool is_season_removed(Connection& db, SeasonId id);
// The oldest first, without those that are removed.
std::vector<ChampionshipId> championships_of_season(Connection& db, SeasonId id);

// Each throws an Error if two seasons that are not removed would have one name.
SeasonId create_season(Connection& db, std::string_view name);
void update_season(Connection& db, const api::Season& season);
void set_season_removed(Connection& db, const api::Season& season, bool removed);

}  // namespace sakkok::db
