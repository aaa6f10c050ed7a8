#include <algorithm>

#include "base/unicode/time_zone.h"
#include "db/stores/club_store.h"
#include "db/stores/game_list_store.h"
#include "db/stores/player_store.h"
#include "engine/game/record.h"
#include "engine/rules/notation.h"
#include "proto/mapping/games.h"
#include "server/games/game_calls.h"
#include "server/games/rulings.h"
#include "server/games/viewer.h"
#include "server/rpc/fields.h"
#include "server/rpc/request_limits.h"

namespace sakkok::server {
namespace {

// A stored game as one caller may see it.
struct SeenGame {
  SeenGame(const Caller& caller, Snapshot& snapshot, GameId id)
      : stored(db::stored_game(snapshot.db, id)),
        whole(db::fold(stored)),
        viewer(snapshot.db, caller, stored.facts),
        rights(viewer.rights(whole, stored.facts.settings)),
        now(snapshot.now - rights.delay_ms),
        visible(rights.delay_ms == Millis{}
                    ? whole
                    : db::fold(stored, visible_events(whole, rights.delay_ms, snapshot.now))) {}

  db::StoredGame stored;
  Game whole;
  Viewer viewer;
  api::TableRights rights;
  Instant now;
  Game visible;
};

api::GameView view_of(const SeenGame& seen, db::Connection& db, const TurnBoard& turns) {
  const GameId id = seen.stored.facts.id;
  api::GameView view{.summary = db::game_summary(db, id),
                     .opening = to_api(seen.visible.setup()),
                     .snapshot = snapshot_of(seen.visible, seen.now),
                     .chat = seen.viewer.readable(seen.whole, db::chat_lines(db, id, 0)),
                     .present = turns.present_at(id),
                     .rights = seen.rights,
                     .now_instant = seen.now};
  for (const Event& event : seen.visible.events()) {
    view.events.push_back(to_api(seen.visible.variant(), event));
  }
  return view;
}

api::GameView get_game(const TurnBoard& turns, const Caller& caller, Snapshot& snapshot,
                       const api::GetGameRequest& request) {
  return view_of(SeenGame(caller, snapshot, request.game_id), snapshot.db, turns);
}

api::ExportGamesResponse export_games(const Caller& caller, Snapshot& snapshot,
                                      const api::ExportGamesRequest& request) {
  if (request.game_ids.size() > limits::kExportedGames) {
    throw Error(Cause::TooMuch, tr("{} games can be exported at a time.", limits::kExportedGames));
  }
  const std::string zone = db::club_settings(snapshot.db).time_zone;
  std::vector<GameRecord> records;
  for (const GameId id : request.game_ids) {
    GameRecord record{SeenGame(caller, snapshot, id).visible};
    const api::GameSummary summary = db::game_summary(snapshot.db, id);
    for (const api::Seat& seat : summary.seats) {
      record.names[seat.army] = seat.replaced.value_or(seat.person).name;
    }
    const std::string start = format_iso_time(summary.start_time, zone);
    record.tags = {{"GameId", std::to_string(raw(id))}, {"Date", start.substr(0, start.find('T'))}};
    if (summary.championship_id != ChampionshipId{}) {
      record.tags.insert({{"Event", summary.championship_name},
                          {"Round", std::to_string(summary.shown_round)},
                          {"Table", std::to_string(summary.table)}});
    }
    records.push_back(std::move(record));
  }
  return {write_records(records)};
}

api::ListChatResponse list_chat(const Caller& caller, Snapshot& snapshot,
                                const api::ListChatRequest& request) {
  const db::StoredGame stored = db::stored_game(snapshot.db, request.game_id);
  require_arbiter_of(snapshot.db, caller, stored.facts, db::fold(stored));
  const int after = static_cast<int>(
      std::min<std::int64_t>(page_token(request.page), std::numeric_limits<int>::max()));
  api::ListChatResponse response{db::column_of(
      db::chat_lines(snapshot.db, request.game_id, after, page_size(request.page) + 1),
      &db::StoredChatLine::line)};
  response.next_page_token = drop_extra_item(response.lines, request.page, &api::ChatLine::number);
  return response;
}

using Deadlines = std::unordered_map<GameId, std::optional<Instant>>;

// Returns the next page's token. Newest first, it is an id, so that new games shift no page.
std::string find_page(db::Connection& db, db::GameQuery query, const Deadlines& deadlines,
                      std::vector<GameId>& ids) {
  const api::Page page = query.conditions.page;
  const api::GameOrder order = query.conditions.order;
  if (order == api::GameOrder::ByDeadline) {
    if (!query.among) throw Error(Cause::BadInput, tr("Only your own moves have deadlines."));
    query.limit = static_cast<int>(deadlines.size());
    ids = db::find_games(db, query);
    std::ranges::sort(ids, {}, [&](GameId id) {
      return std::pair(deadlines.at(id).value_or(Instant::max()), id);
    });
    return keep_page(ids, page);
  }
  const bool is_by_table = order == api::GameOrder::ByTable;
  query.offset = is_by_table ? page_token(page) : 0;
  query.before = GameId{is_by_table ? 0 : page_token(page)};
  query.limit = page_size(page) + 1;
  ids = db::find_games(db, query);
  if (std::ssize(ids) < query.limit) return "";
  ids.pop_back();
  return std::to_string(is_by_table ? query.offset + std::ssize(ids) : raw(ids.back()));
}

void count_unread_chat(const Caller& caller, db::Connection& db,
                       std::vector<api::ListedGame>& games) {
  std::vector<GameId> by_post;
  for (const api::ListedGame& listed : games) {
    if (listed.summary.settings.time_control.kind == api::ClockKind::Correspondence)
      by_post.push_back(listed.summary.game_id);
  }
  for (const auto& [id, last_read] : db::games_with_new_chat(db, by_post, caller.id)) {
    const db::StoredGame stored = db::stored_game(db, id);
    const std::vector<api::ChatLine> lines =
        Viewer(db, caller, stored.facts)
            .readable(db::fold(stored), db::chat_lines(db, id, last_read));
    const auto listed = std::ranges::find(
        games, id, [](const api::ListedGame& game) { return game.summary.game_id; });
    listed->unread_chat = static_cast<int>(std::ranges::count_if(
        lines, [&](const api::ChatLine& line) { return line.author.account_id != caller.id; }));
  }
}

api::ListGamesResponse list_games(const TurnBoard& turns, const Caller& caller, Snapshot& snapshot,
                                  const api::ListGamesRequest& request) {
  const Deadlines deadlines = turns.turns_of(caller.id);
  db::GameQuery query{.conditions = request};
  query.conditions.search = optional_line(request.search, tr("Search"), limits::kName);
  if (request.mine) query.second_player = caller.id;
  // A window opens the board of each such game, which must not happen at a wooden one.
  query.only_on_screen =
      request.mine && std::ranges::count(request.states, api::GameState::Waiting) > 0;
  if (request.my_move) {
    query.among.emplace();
    for (const auto& [id, deadline] : deadlines) query.among->push_back(id);
  }

  std::vector<GameId> ids;
  api::ListGamesResponse response{.next_page_token = find_page(snapshot.db, query, deadlines, ids)};
  for (api::GameSummary& summary : db::game_summaries(snapshot.db, ids)) {
    const auto turn = deadlines.find(summary.game_id);
    api::ListedGame listed{.summary = std::move(summary), .my_move = turn != deadlines.end()};
    if (listed.my_move && turn->second) {
      listed.deadline_time = snapshot.wall_now + (*turn->second - snapshot.now);
    }
    response.games.push_back(std::move(listed));
  }
  if (request.mine) count_unread_chat(caller, snapshot.db, response.games);
  return response;
}

}  // namespace

api::Evidence get_evidence(const TurnBoard& turns, const Caller& caller, Snapshot& snapshot,
                           const api::GetEvidenceRequest& request) {
  const SeenGame seen(caller, snapshot, request.game_id);
  const Game& game = seen.whole;
  require_arbiter_of(snapshot.db, caller, seen.stored.facts, game);
  api::Evidence evidence{.game = view_of(seen, snapshot.db, turns),
                         .presence = db::presence_changes(snapshot.db, request.game_id)};
  // The arbiter may read every line, and they are numbered without gaps.
  if (!evidence.game.chat.empty())
    evidence.chat_lines_left_out = evidence.game.chat.front().number - 1;
  for (const db::StoredEvent& event : seen.stored.events) evidence.event_time.push_back(event.time);
  for (const PlayedMove& played : game.moves()) {
    evidence.moves.push_back(
        {.number = static_cast<int>(evidence.moves.size()) + 1,
         .army = played.army,
         .player = played.player,
         .move = move_text(game.variant(), played.move),
         .forced = played.forced,
         .used_ms = played.used,
         .lag_claimed_ms = played.forced ? Millis{} : game.events()[played.event - 1].duration,
         .lag_refunded_ms = played.lag_refunded,
         .left_ms = played.left,
         .played_time = evidence.event_time.at(played.event - 1)});
  }
  return evidence;
}

void add_reading_calls(Router& router, const TurnBoard& turns) {
  const auto with_turns = [&](auto handler) { return std::bind_front(handler, std::cref(turns)); };
  router.read<api::rpc::ListGames>(Access::Member, with_turns(list_games));
  router.read<api::rpc::GetGame>(Access::Member, with_turns(get_game));
  router.read<api::rpc::ExportGames>(Access::Member, export_games);
  router.read<api::rpc::PreviewRuling>(Access::Arbiter, preview_ruling);
  router.read<api::rpc::ListChat>(Access::Arbiter, list_chat);
  router.read<api::rpc::GetEvidence>(Access::Arbiter, with_turns(get_evidence));
}

}  // namespace sakkok::server
