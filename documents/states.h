#pragma once

#include "api/championships.h"

namespace sakkok {

constexpr bool is_over(api::GameState state) {
  return state == api::GameState::Finished || state == api::GameState::Annulled;
}

// It is on a wooden board, has started, and has no result.
inline bool awaits_result(const api::Table& table) {
  return table.over_the_board && table.state != api::GameState::Unspecified &&
         !is_over(table.state);
}

}  // namespace sakkok
