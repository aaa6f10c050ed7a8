#pragma once

#include "client/core/remote/table_state.h"
#include "engine/game/record.h"

namespace sakkok::client {

// The game as far as this client has seen it, with the names and the occasion.
GameRecord record_of(const TableState& table, std::string_view time_zone);

}  // namespace sakkok::client
