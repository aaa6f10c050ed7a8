#pragma once

#include <functional>

#include "api/results.h"
#include "engine/tournament/standings.h"
#include "server/championships/record.h"

namespace sakkok::server {

// Without the rows, and the facts of the club and the audit chain.
api::Standings standings_header(const ChampionshipRecord& record);

// The best first; with a player, only his. A row with every part is large, so they come one by one.
// It has its rounds unless the detail is None.
void for_each_standing(const ChampionshipRecord& record, tournament::Detail detail, AccountId only,
                       const std::function<void(api::StandingsRow)>& take);

// The header with all its rows.
api::Standings standings_of(const ChampionshipRecord& record, tournament::Detail detail);

api::SeasonStandings season_standings_of(const api::Season& season,
                                         const std::vector<ChampionshipRecord>& records);

}  // namespace sakkok::server
