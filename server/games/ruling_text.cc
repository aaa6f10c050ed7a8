#include "server/games/ruling_text.h"

#include "base/translate.h"
#include "db/stores/account_store.h"

namespace sakkok::server {

SeatNames seat_names(const api::GameSummary& game) {
  SeatNames names;
  for (const api::Seat& seat : game.seats) names[seat.army] = seat.person.name;
  return names;
}

std::string describe_game_ruling(db::Connection& db, const api::GameSummary& game,
                                 const Ruling& ruling, const std::string& player) {
  SeatNames names = seat_names(game);
  const bool substitutes = ruling.kind == RulingKind::Substitute;
  const api::Seat& seat = game.seats.at(index_of(ruling.player));
  if (substitutes) names[ruling.player] = seat.replaced.value_or(seat.person).name;
  if (!player.empty()) names[ruling.player] = player;
  if (!substitutes || ruling.substitute.is_computer())
    return describe_ruling(game.settings.variant, ruling, names);
  return tr("{0} takes the seat of {1}.", db::account(db, ruling.substitute.account).name,
            names[ruling.player]);
}

}  // namespace sakkok::server
