#pragma once

#include <optional>

#include "engine/game/record.h"

namespace sakkok::gui {

// Lists the offline games that were played to their end, and asks for one to review.
std::optional<GameRecord> choose_finished_game();

}  // namespace sakkok::gui
