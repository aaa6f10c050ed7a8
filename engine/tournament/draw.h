#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/tournament/championship.h"

// Who sits where. The same input gives the same draw on every platform.
namespace sakkok::tournament {

// What the next round is, or nothing once all have been drawn.
std::optional<Stage> next_stage(const Championship& championship);

// Seats the `available` entrants, and numbers the round after the last one. The caller adds the
// requested byes. A playoff takes the best of the available. Throws WrongState if too few are
// available, no round is left, the pairs of a round robin have all met, or a playoff would rest on
// unfinished games.
Round draw_round(const Championship& championship, const std::vector<AccountId>& available);

// All rounds of a rotation of players 1 to `players`: what draw_round gives while nothing changes.
std::vector<Round> rotation_schedule(Variant variant, int players, int rounds, std::uint64_t seed);

}  // namespace sakkok::tournament
