#pragma once

#include <string>

#include "api/common.h"
#include "db/postgres/connection.h"
#include "engine/game/describe.h"

namespace sakkok::server {

SeatNames seat_names(const api::GameSummary& game);

// A sentence without the reason, which names people and not colours. `player` is the one whom it
// concerns, if he is known better than by his seat.
std::string describe_game_ruling(db::Connection& db, const api::GameSummary& game,
                                 const Ruling& ruling, const std::string& player = {});

}  // namespace sakkok::server
