#include "server/games/friendly_games.h"

#include "base/translate.h"
#include "proto/settings/settings.h"
#include "server/rpc/request_limits.h"

namespace sakkok::server {

void require_room_for_friendly_game(db::Connection& db, AccountId creator) {
  if (db::count_unfinished_friendly_games(db, creator) < limits::kFriendlyGames) return;
  throw Error(Cause::TooMuch, tr("You have set up {} friendly games that are not over yet. "
                                 "Finish one of them first.",
                                 limits::kFriendlyGames));
}

GameId start_friendly_game(LiveGames& games, Transaction& tx, AccountId creator,
                           const api::GameSettings& settings, const PerArmy<Occupant>& seats) {
  NewGame game{
      .settings = settings, .seats = seats, .partner_covers_absence = true, .creator = creator};
  setting::check(game.settings);
  return games.create(tx, game);
}

}  // namespace sakkok::server
