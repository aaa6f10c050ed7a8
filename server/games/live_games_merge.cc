// The games in memory, after a merge of two members.
#include <algorithm>

#include "db/stores/game_list_store.h"
#include "server/games/live_games.h"
#include "server/games/viewer.h"

namespace sakkok::server {

void LiveGames::follow_merge(Transaction& tx, AccountId kept, AccountId duplicate) {
  std::vector<Live> his;
  for (const auto& [id, live] : games_) {
    // The duplicate may have ruled on a game of the other.
    if (has_sat(live->game, duplicate) || has_sat(live->game, kept)) his.push_back(live);
  }
  for (const Live& held : his) {
    const GameId id = held->facts.id;
    const bool is_new_to_him = held->game.seat_of(duplicate).has_value();
    LiveGame& live = edit(tx, id);
    tx.on_rollback([held, before = live.game] { held->game = before; });
    live.game = db::fold(db::stored_game(tx.db, id));
    live.state.outcome = db::GameOutcome::of(live.game);
    live.state.summary = std::make_shared<const api::GameSummary>(db::game_summary(tx.db, id));
    if (live.state.mover == duplicate) live.state.mover = kept;
    std::ranges::replace(live.state.have_come, duplicate, kept);
    if (is_new_to_him && !live.game.is_over() && !live.state.way.over_the_board)
      notify(tx, live, api::NoticeKind::GameStarted, {kept});
  }
}

}  // namespace sakkok::server
