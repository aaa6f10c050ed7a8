#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/game/describe.h"
#include "engine/game/game.h"

// What happened in a game that no single event says.
namespace sakkok {

struct TakenKing {
  int move_index = 0;
  Army captor = Army::Red;  // the player, whichever army he moved
  Army victim = Army::Red;
};
// In the order of play. `positions` are the game's.
std::vector<TakenKing> taken_kings(const Game& game, const std::vector<Position>& positions);
std::string describe_taken_king(const TakenKing& taken, const SeatNames& names);

// The player who annulled his own friendly game, which no arbiter may do.
std::optional<Army> who_called_off(const Game& game);

// "Anna (Red)", or the colour alone where the name is empty.
SeatNames names_with_colours(const SeatNames& names);

}  // namespace sakkok
