#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "client/core/board/seating.h"
#include "engine/game/story.h"

namespace sakkok::client {

// How the game has ended, or how it has ended for the user while the others play on.
struct Verdict {
  struct Line {
    Army army;
    std::string place;
    std::string name;
    std::string points;
    std::string rating_change;
    bool is_users = false;
    bool operator==(const Line&) const = default;
  };

  bool is_final = false;
  bool is_users_win = false;
  std::string headline;
  std::string detail;
  std::vector<Line> lines;  // the best first
  std::string outlook;
  bool operator==(const Verdict&) const = default;
};

// Nothing while the user plays or only watches.
std::optional<Verdict> verdict_of(const Game& game, const Seating& seating,
                                  std::span<const TakenKing> kings);

// "Place 2", or with partners "Won".
std::string place_caption(const Game& game, int place);
// "Anna (Red)"
SeatNames full_names(const Seating& seating);

}  // namespace sakkok::client
