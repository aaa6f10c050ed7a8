#pragma once

#include <optional>

#include "engine/search/attacks.h"

// The network learns little where a game is decided, so bare kings are hunted by a rule of thumb.
namespace sakkok {

struct WonEnding {
  Army winner;  // an army of the side that has it
  int lead;     // in pawns, over the strongest rival
  int rival_kings;
  // Grows as the pawns go on, the pieces close in, and a king is driven from the centre. A step
  // counts about 10.
  int progress;
};

// There is one if no rival has more than a minor piece, and one side is a rook or more ahead of
// each.
std::optional<WonEnding> find_won_ending(const Attacks& attacks);

}  // namespace sakkok
