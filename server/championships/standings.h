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

// The championship as it stood until the round after this one started, with the results as they are
// now. With 0 it is all of it. Throws an Error unless the round counts.
ChampionshipRecord as_it_stood(ChampionshipRecord record, int after_round);

}  // namespace sakkok::server
