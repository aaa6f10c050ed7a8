#pragma once

#include "api/rounds.h"
#include "server/championships/record.h"

// The seating of a championship's next round, worked out from its record. Drawing is slow.
namespace sakkok::server {

// A new draft, or a new seating for the round in preparation.
db::StoredRound draw_next_round(const ChampionshipRecord& record);

// The round in preparation, brought up to date with who has left and come since its draw: they
// change places where that is enough, and otherwise it is drawn anew. Drawn, if there is none.
db::StoredRound ready_next_round(const ChampionshipRecord& record);

// In the formats of fixed pairs, whole pairs change places.
db::StoredRound with_spots_swapped(const ChampionshipRecord& record, const db::StoredRound& round,
                                   const api::Spot& first, const api::Spot& second);

}  // namespace sakkok::server
