// Who gets a notice of what has happened in a game.
#include "db/stores/championship_store.h"
#include "db/stores/mail_store.h"
#include "server/games/live_games.h"

namespace sakkok::server {
namespace {

void post_game_notice(Notices& notices, Transaction& tx, const LiveGame& live, api::NoticeKind kind,
                      std::vector<AccountId> recipients) {
  // A notice without recipients would go to everyone.
  if (recipients.empty()) return;
  notices.post(tx,
               {.kind = kind, .championship_id = live.facts.championship, .game_id = live.facts.id},
               std::move(recipients));
}

}  // namespace

// Nobody need sit at such a table, so the lists of both players must hear of it.
void LiveGames::tell_change_of_turn(Transaction& tx, LiveGame& live) {
  const AccountId mover = live.mover();
  const AccountId before = std::exchange(live.state.mover, mover);
  if (mover == before) return;
  std::vector<AccountId> others{before};
  if (live.facts.settings.time_control.kind != api::ClockKind::Correspondence) {
    others.push_back(mover);
  } else if (mover != AccountId{}) {
    notify(tx, live, api::NoticeKind::YourMove, {mover});
    db::queue_turn_mails(tx.db, tx.wall_now, live.facts.id, mover);
  }
  tell_players(tx, live, std::move(others));
}

void LiveGames::tell_players(Transaction& tx, const LiveGame& live,
                             std::vector<AccountId> players) {
  std::erase(players, AccountId{});
  post_game_notice(context_.notices, tx, live, api::NoticeKind::GameChanged, std::move(players));
}

void LiveGames::notify(Transaction& tx, const LiveGame& live, api::NoticeKind kind,
                       std::vector<AccountId> recipients) {
  const ChampionshipId championship = live.facts.championship;
  const bool is_for_arbiters =
      kind == api::NoticeKind::GameChanged || kind == api::NoticeKind::TableDeserted;
  if (is_for_arbiters && championship != ChampionshipId{}) {
    for (const api::Arbiter& arbiter : db::arbiters(tx.db, championship)) {
      recipients.push_back(arbiter.person.account_id);
    }
  }
  post_game_notice(context_.notices, tx, live, kind, std::move(recipients));
}

}  // namespace sakkok::server
