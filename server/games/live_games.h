#pragma once

#include <functional>
#include <memory>
#include <unordered_map>

#include "api/games.h"
#include "db/stores/game_store.h"
#include "engine/game/game.h"
#include "server/games/game_teller.h"
#include "server/rpc/context.h"

namespace sakkok::server {

struct NewGame {
  api::GameSettings settings;
  PerArmy<Occupant> seats;
  // All three are empty in a friendly game.
  ChampionshipId championship{};
  int round = 0;
  int table = 0;
  // In a rotation a player moves for his absent partner. A fixed pair forfeits.
  bool partner_covers_absence = false;
  // On a wooden board: the game waits until its result is set.
  bool over_the_board = false;
  std::optional<WallTime> cut_off;
  AccountId creator{};
};

// Throws an Error if no game can be played from this position with this clock.
void check_playable(const api::GameSettings& settings);

// The games in play, and the only way to change any game. It stores each event, and after the
// commit hands the game to the GameTeller.
//
// Whatever takes a Transaction runs on the writer's thread, and is undone with it.
class LiveGames {
 public:
  // Loads the unfinished games, whose clocks then wait for the players, and adds the RPCs.
  explicit LiveGames(const Context& context);

  // Called inside the transaction in which a result appears, changes or disappears, or a game is
  // annulled, once the stores show it. A replay has been created by then.
  struct ResultChange {
    const api::GameSummary& game;
    bool replaces_a_result = false;
  };
  using ResultListener = std::function<void(Transaction&, const ResultChange&)>;
  void on_result(ResultListener listener);

  // The players get a notice. Only one game that is not annulled can have a round's table.
  GameId create(Transaction& tx, const NewGame& game);
  // The references last until the job ends. Both throw an Error when there is no such game.
  const Game& game(Transaction& tx, GameId id);
  const db::GameFacts& facts(Transaction& tx, GameId id);

  // Checks the caller's right, the reason, and that play has not moved on since `seen_event`.
  api::RulingReceipt rule(Transaction& tx, const Caller& caller, GameId id,
                          const api::GameRuling& ruling, std::optional<int> seen_event);
  // A ruling whose right and reason the caller has checked: a typed-in result (SetResult), or a
  // part of a ruling on a whole round (Pause, Adjourn, Resume, Annul).
  api::RulingReceipt impose(Transaction& tx, GameId id, const Ruling& ruling);

  // Puts the moves of a finished game on a wooden board that has none yet.
  void transcribe(Transaction& tx, GameId id, const std::vector<Event>& events, AccountId arbiter);
  // To a wooden board, or back. A game that has begun is adjourned there. One that was forfeited
  // before its first move is annulled, and replayed there.
  void move_table(Transaction& tx, GameId id, bool over_the_board, AccountId arbiter);
  void wait_longer(Transaction& tx, GameId id, Millis more);

  // These three do nothing to a game that is not in play, or is in that state already.
  void call_arbiter(Transaction& tx, GameId id, Army caller);
  void end_call(Transaction& tx, GameId id);
  void set_cut_off(Transaction& tx, GameId id, std::optional<WallTime> time);

  // Once the stores show it. The member who is kept takes the duplicate's seats.
  void follow_merge(Transaction& tx, AccountId kept, AccountId duplicate);

  // A player's move or offer. Returns the event's number.
  int act(Transaction& tx, GameId id, const Event& event);
  void say(Transaction& tx, GameId id, const db::StoredChatLine& line);
  void watch(Transaction& tx, const Caller& caller, const api::WatchGameRequest& request,
             const Stream<api::GameUpdate>& stream);

  // These two are for any thread.
  int live_count() const { return turn_board().size(); }
  const TurnBoard& turn_board() const { return teller_.turn_board(); }

 private:
  using Live = std::shared_ptr<LiveGame>;

  // live_games.cc
  void load(Transaction& tx);
  Live open(Transaction& tx, GameId id);
  Live remember(Transaction& tx, const db::StoredGame& stored);
  // The only way to a game that is to be changed. It is put back if the job is undone, and told
  // if the job is committed.
  LiveGame& edit(Transaction& tx, GameId id);
  void tell_after_commit(Transaction& tx, const Live& live);
  static int append(Transaction& tx, LiveGame& live, const Event& event);
  static void await_players(Transaction& tx, LiveGame& live);
  void finish_change(Transaction& tx, LiveGame& live);
  void store_outcome(Transaction& tx, LiveGame& live);

  // live_games_rulings.cc
  static int append_ruling(Transaction& tx, LiveGame& live, const Ruling& ruling);

  // live_games_notices.cc
  void tell_change_of_turn(Transaction& tx, LiveGame& live);
  // A GameChanged notice that is none of the arbiters' business.
  void tell_players(Transaction& tx, const LiveGame& live, std::vector<AccountId> players);
  // GameChanged and TableDeserted also go to the championship's arbiters.
  void notify(Transaction& tx, const LiveGame& live, api::NoticeKind kind,
              std::vector<AccountId> recipients);

  // live_games_timed.cc
  void on_time(Transaction& tx, GameId id);
  void give_back_delay(Transaction& tx, GameId id, Instant since);
  void play_for_computer(Transaction& tx, GameId id, const Position& position, Move move);

  // live_games_wooden.cc
  void alert_if_deserted(Transaction& tx, LiveGame& live);

  // live_games_presence.cc
  void drop_watcher(Transaction& tx, GameId id, const Stream<api::GameUpdate>& stream);
  void recover_from_interruption(Transaction& tx);

  Context context_;
  // Every unfinished game, and the finished ones that somebody watches.
  std::unordered_map<GameId, Live> games_;
  std::vector<ResultListener> result_listeners_;
  GameTeller teller_;
};

}  // namespace sakkok::server
