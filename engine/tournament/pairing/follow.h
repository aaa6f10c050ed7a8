#pragma once

#include "engine/tournament/pairing/drawn_players.h"

namespace sakkok::tournament {

// The next round of a rotation or a round robin. Nothing is stored between rounds: the seed gives
// the same plan again, and the plan is followed for as long as the rounds so far have kept to it.
Round next_in_rotation(const Championship& championship, const EntryList& entries,
                       const DrawnPlayers& drawn);

}  // namespace sakkok::tournament
