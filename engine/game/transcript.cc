#include "engine/game/transcript.h"

namespace sakkok {
namespace {

// The other table has a clock of its own, on which no flag has fallen.
Event departure(const Game& game, Army player) {
  if (game.exit_of(player) == Exit::Resigned) return Event::by(player, EventKind::Resign);
  return Event::of(Ruling{.kind = RulingKind::Forfeit, .player = player});
}

}  // namespace

std::vector<Event> transcript(const Game& game) {
  if (game.move_count() == 0) return {};
  // With partners nobody's leaving changes the board, so the moves are all that matters.
  const bool rivals = !has_partners(game.variant());
  PerArmy<bool> absent;
  for (const Army player : kArmies) absent[player] = rivals && game.exit_of(player) == Exit::Absent;

  std::vector<Event> events{Event::start(absent)};
  const std::vector<Position> positions = game.positions();
  Position before = game.setup().start;
  for (int index = 0; const PlayedMove& played : game.moves()) {
    const Position& position = positions.at(index++);
    for (const Army player : kArmies) {
      if (rivals && !absent[player] && before.is_in(player) && !position.is_in(player))
        events.push_back(departure(game, player));
    }
    if (!played.forced) events.push_back(Event::of(played.move));
    before = position.after(played.move);
  }
  return events;
}

}  // namespace sakkok
