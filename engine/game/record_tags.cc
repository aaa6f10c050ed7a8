#include "engine/game/record_tags.h"

#include <algorithm>

namespace sakkok::record_tags {

std::string result_of(const Game& game) {
  if (game.phase() == Phase::Annulled) return "annulled";
  if (!game.result()) return std::string(kUnfinished);
  std::string places;
  for (const SeatResult& seat : game.result()->seats) {
    places += (places.empty() ? "" : " ") + std::to_string(seat.place);
  }
  return places;
}

int passes_after_last_event(const Game& game) {
  return static_cast<int>(std::ranges::count_if(game.moves(), [&](const PlayedMove& played) {
    return played.forced && played.event == game.last_event();
  }));
}

}  // namespace sakkok::record_tags
