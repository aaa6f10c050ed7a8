#include "engine/game/story.h"

#include "base/translate.h"

namespace sakkok {

std::vector<TakenKing> taken_kings(const Game& game, const std::vector<Position>& positions) {
  std::vector<TakenKing> taken;
  for (int index = 0; index < game.move_count(); ++index) {
    const Position& after = positions.at(index + 1);
    if (after.quiet_moves() > 0) continue;
    for (const Army army : kArmies) {
      if (positions[index].king_of(army) && !after.king_of(army))
        taken.push_back({index, game.moves()[index].player, army});
    }
  }
  return taken;
}

std::string describe_taken_king(const TakenKing& taken, const SeatNames& names) {
  return tr("{0} took the king of {1}.", names[taken.captor], names[taken.victim]);
}

std::optional<Army> who_called_off(const Game& game) {
  if (game.phase() != Phase::Annulled) return std::nullopt;
  const std::optional<Ruling>& ruling = game.events().back().ruling;
  return ruling && ruling->reason.empty() && !ruling->replay ? game.seat_of(ruling->arbiter)
                                                             : std::nullopt;
}

SeatNames names_with_colours(const SeatNames& names) {
  SeatNames full = colour_names();
  for (const Army army : kArmies) {
    if (!names[army].empty()) full[army] = names[army] + " (" + full[army] + ")";
  }
  return full;
}

}  // namespace sakkok
