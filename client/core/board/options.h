#pragma once

namespace sakkok::client {

// How a user likes his board.
struct BoardOptions {
  bool targets = true;
  bool coordinates = true;
  bool cell_names = false;
  bool animation = true;
  bool premoves = true;
  bool confirmation = false;
  bool king_warning = true;
  bool cannon_fire = false;
  bool sounds = true;

  bool operator==(const BoardOptions&) const = default;
};

}  // namespace sakkok::client
