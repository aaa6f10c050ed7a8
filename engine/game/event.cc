#include "engine/game/event.h"

#include "engine/rules/computer_level.h"

namespace sakkok {

void check_occupant(const Occupant& occupant) {
  if (occupant.computer_level != 0) check_computer_level(occupant.computer_level);
}

}  // namespace sakkok
