#pragma once

#include <optional>
#include <string>

#include "engine/rules/types.h"

namespace sakkok::client {

// What a table shows beyond the game itself.
struct Seating {
  struct Seat {
    std::string name;
    std::string rating;  // as it is to be shown, or empty
    std::optional<bool> is_connected;
    bool is_users = false;
    // What a finished game has brought him, as it is to be shown, or empty.
    std::string points;
    std::string rating_change;

    bool operator==(const Seat&) const = default;
  };

  PerArmy<Seat> seats;
  bool allows_king_warning = true;
  // What comes next for the user, once the game is over.
  std::string outlook;

  bool operator==(const Seating&) const = default;
};

}  // namespace sakkok::client
