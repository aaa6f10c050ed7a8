// The calls about one table of a round.
#include "api/rounds.h"
#include "base/translate.h"
#include "db/stores/championship_store.h"
#include "engine/game/record.h"
#include "engine/game/transcript.h"
#include "proto/mapping/games.h"
#include "server/championships/action_checks.h"
#include "server/championships/reported_results.h"
#include "server/championships/services.h"
#include "server/games/live_games.h"
#include "server/games/rulings.h"
#include "server/rpc/fields.h"
#include "server/rpc/router.h"

namespace sakkok::server {
namespace {

// The writer stores each of them, while the games of the club wait.
constexpr std::size_t kMostEventsFromAFile = 2000;

struct GameFromFile {
  Position start;
  std::vector<Event> events;
  PerArmy<SeatResult> results;
};

GameFromFile read_game_file(const std::string& text, Variant variant) {
  const Game game = read_finished_record(text, variant).game;
  GameFromFile read{game.setup().start, transcript(game), game.result().value().seats};
  if (read.events.size() > kMostEventsFromAFile)
    throw Error(Cause::TooMuch,
                tr("A game from a file can have {} moves at most.", kMostEventsFromAFile));
  return read;
}

// A game's events only grow, so a table that has some gets a new game for the moves.
void keep_moves(LiveGames& games, const Caller& caller, Transaction& tx,
                const db::DrawnTable& table, const GameFromFile& file, const Ruling& result) {
  const Game& present = games.game(tx, table.game);
  if (present.setup().start != file.start)
    throw Error(Cause::BadInput,
                tr("The game in the file does not begin in this championship's start position."));
  GameId id = table.game;
  if (!awaits_typed_result(table)) {
    id = games
             .rule(tx, caller, id,
                   {.kind = api::RulingKind::Annul, .reason = result.reason, .replay = true},
                   std::nullopt)
             .replay_game_id;
  } else if (present.phase() != Phase::Waiting) {
    id = games.impose(tx, id, {.kind = RulingKind::Annul, .arbiter = caller.id, .replay = true})
             .replay_game_id;
  }
  games.transcribe(tx, id, file.events, caller.id);
  games.impose(tx, id, result);
}

void enter_result(Championships& championships, const Caller& caller, Transaction& tx,
                  const api::EnterResultRequest& request, const std::optional<GameFromFile>& file) {
  LiveGames& games = championships.games;
  const db::DrawnTable table =
      check_ruling_at_table(tx.db, caller, request.championship_id, request.round, request.table);
  Ruling ruling{
      .kind = RulingKind::SetResult,
      .arbiter = caller.id,
      .reason = request.reason.empty() ? "" : required_text(request.reason, tr("Reason")),
      .results = file && request.results.empty() ? file->results : from_api(request.results)};
  // A game that was played online keeps its own moves.
  if (file && !file->events.empty() && table.over_the_board == true) {
    keep_moves(games, caller, tx, table, *file, ruling);
  } else if (awaits_typed_result(table)) {
    if (championships.decide_contest(caller, tx, table.game, to_api(ruling))) return;
    games.impose(tx, table.game, ruling);
    note_confirmation(tx, games, table.game, caller.id);
  } else {
    games.rule(tx, caller, table.game, to_api(ruling), std::nullopt);
  }
}

Job prepare_result(Championships& championships, const Caller& caller,
                   const api::EnterResultRequest& request) {
  std::optional<GameFromFile> file;
  if (!request.game_file.empty()) {
    file = read_game_file(request.game_file, championships.context.read([&](Snapshot& snapshot) {
      require_appointment(snapshot.db, caller, request.championship_id);
      return db::championship_settings(snapshot.db, request.championship_id).game.variant;
    }));
  }
  return [&championships, caller, request, file](Transaction& tx) {
    enter_result(championships, caller, tx, request, file);
  };
}

void move_table(Championships& championships, const Caller& caller, Transaction& tx,
                const api::MoveTableRequest& request) {
  const ChampionshipId id = request.championship_id;
  require_director(tx.db, caller, id);
  if (const db::RoundHeader round = round_header(tx.db, id, request.round);
      round.is_in_preparation()) {
    db::save_moved_table(tx.db, id, round.number, table_of(tx.db, id, round, request.table).number,
                         request.over_the_board);
  } else {
    LiveGames& games = championships.games;
    const GameId game = check_ruling_at_table(tx.db, caller, id, round.number, request.table).game;
    // It stops the clocks, which nobody may do in his own game.
    if (games.game(tx, game).move_count() > 0)
      require_arbiter_of(tx.db, caller, games.facts(tx, game), games.game(tx, game));
    games.move_table(tx, game, request.over_the_board, caller.id);
  }
  championships.conclude(
      tx, caller,
      {.what = act::TableMoved{request.round, request.table, request.over_the_board},
       .championship = id});
}

api::Done wait_longer(Championships& championships, const Caller& caller, Transaction& tx,
                      const api::WaitLongerRequest& request) {
  const ChampionshipId id = request.championship_id;
  const db::DrawnTable table =
      check_ruling_at_table(tx.db, caller, id, request.round, request.table);
  if (request.more_ms < std::chrono::minutes(1) || request.more_ms > std::chrono::days(1))
    throw Error(Cause::BadInput,
                tr("A table can wait longer by a minute at least, and by a day at most."));
  championships.games.wait_longer(tx, table.game, request.more_ms);
  const auto seconds = static_cast<int>(request.more_ms / std::chrono::seconds(1));
  championships.conclude(
      tx, caller,
      {.what = act::WaitExtended{request.round, request.table, seconds}, .championship = id});
  return {};
}

}  // namespace

void serve_tables(Championships& championships) {
  namespace rpc = api::rpc;
  Router& router = championships.context.router;
  const auto bound = [&](auto handler) {
    return std::bind_front(handler, std::ref(championships));
  };
  router.prepare_write_then_read<rpc::EnterResult>(
      Access::Arbiter, bound(prepare_result),
      [](const Caller&, Snapshot& snapshot, const api::EnterResultRequest& request) {
        return round_view(snapshot.db, request.championship_id, request.round,
                          request.brief ? std::optional(request.table) : std::nullopt);
      });
  router.write_then_read<rpc::MoveTable>(
      Access::Arbiter, bound(move_table),
      [](const Caller&, Snapshot& snapshot, const api::MoveTableRequest& request) {
        return round_view(snapshot.db, request.championship_id, request.round, request.table);
      });
  router.write<rpc::WaitLonger>(Access::Arbiter, bound(wait_longer));
}

}  // namespace sakkok::server
