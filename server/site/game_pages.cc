// The pages that show games, as late as their spectators see them.
#include <fmt/format.h>

#include <algorithm>

#include "db/stores/game_list_store.h"
#include "db/stores/game_store.h"
#include "documents/captions.h"
#include "documents/readable_tables.h"
#include "engine/game/describe.h"
#include "engine/rules/explain.h"
#include "engine/rules/notation.h"
#include "server/games/viewer.h"
#include "server/site/board_picture.h"
#include "server/site/page.h"

namespace sakkok::server {
namespace {

struct WatchedGame {
  WatchedGame(Page& page, const api::GameSummary& of) : summary(of), game(GameSetup()) {
    const db::StoredGame stored = db::stored_game(page.snapshot.db, summary.game_id);
    game = db::fold(stored);
    if (game.is_over()) return;
    page.file.games.push_back(summary.game_id);
    delay = summary.settings.spectator_delay_ms;
    if (delay > Millis{}) game = db::fold(stored, visible_events(game, delay, page.snapshot.now));
  }

  const api::GameSummary& summary;
  Game game;
  Millis delay{};
};

// Its text is that of the last event, so that the page changes only with the game. The script runs
// the clock on from there.
Html clock_of(const WatchedGame& watched, Army player) {
  const Game& game = watched.game;
  if (game.setup().time_control.kind == ClockKind::None || !game.is_playing(player)) return {};
  const Millis left =
      game.time_left(player, game.events().empty() ? Instant() : game.events().back().at);
  const std::optional<Instant> deadline = game.clocks().deadline();
  if (game.clocks().running() != player || !deadline)
    return html("<time>{}</time>", clock_caption(left));
  return html(R"(<time data-left="{}" data-until="{}">{}</time>)", left.count(),
              (*deadline + watched.delay).time_since_epoch().count(), clock_caption(left));
}

Html players_of(const WatchedGame& watched) {
  const Game& game = watched.game;
  Html players;
  for (const api::Seat& seat : watched.summary.seats) {
    const int place =
        game.result() ? game.result()->seats[seat.army].place : game.place_of(seat.army);
    const bool is_to_move = game.accepts_moves() && game.player_to_move() == seat.army;
    const bool has_clock = !game.is_over() && !watched.summary.over_the_board;
    players +=
        html(R"(<li{}>{}<span>{}</span>{}</li>)", is_to_move ? html(R"( class="to-move")") : Html(),
             html_mark(seat.army, shown_place(game.variant(), place)), person_caption(seat.person),
             has_clock ? clock_of(watched, seat.army) : Html());
  }
  return html(R"(<ul class="players">{}</ul>)", players);
}

// It does not say why a game is paused, which may be a dispute.
std::string state_of(const WatchedGame& watched) {
  const Game& game = watched.game;
  if (watched.summary.over_the_board && game.move_count() == 0) return tr("Wooden board");
  if (game.result()) return ending_caption(game.result()->ending);
  const std::string phase = phase_caption(game.phase());
  return watched.delay == Millis{}
             ? phase
             : phase + " · " + tr("shown {} late", span_caption(watched.delay));
}

BoardThings things_after(const Game& game, const Position& position, int moves) {
  return things_on(position,
                   moves == 0 ? std::nullopt : std::optional(game.moves()[moves - 1].move));
}

Html present_board(const Game& game) {
  return board_html(game.variant(), things_after(game, game.position(), game.move_count()));
}

// "rp c12,rp c13,…": what a move takes away and what it adds. The script steps either way with it.
std::string difference(const BoardThings& before, const BoardThings& after) {
  std::vector<std::string> changed;
  std::ranges::set_symmetric_difference(before, after, std::back_inserter(changed));
  return fmt::to_string(fmt::join(changed, ","));
}

// Of a game in play, only the last few.
Html moves_of(const Game& game) {
  constexpr int kLastMoves = 12;
  if (game.move_count() == 0) return {};
  const std::vector<Position> positions = game.positions();
  Html moves;
  BoardThings before = things_after(game, positions[0], 0);
  for (int move = game.is_over() ? 0 : std::max(0, game.move_count() - kLastMoves);
       move < game.move_count(); ++move) {
    const PlayedMove& played = game.moves()[move];
    Html change;
    if (game.is_over()) {
      BoardThings after = things_after(game, positions[move + 1], move + 1);
      change = html(R"( data-change="{}")", difference(before, after));
      before = std::move(after);
    }
    moves += html(R"(<li class="by-{}"{}>{}</li>)", army_text(played.army), change,
                  move_caption(positions[move], played.move));
  }
  return html(R"(<ol class="moves">{}</ol>)", moves);
}

Html step_buttons() {
  const auto button = [](const char* step, const char* sign, const std::string& caption) {
    return html(R"(<button data-step="{}" aria-label="{}">{}</button>)", step, caption, sign);
  };
  return html(R"(<div class="steps">{}{}{}{}</div>)",
              button("-Infinity", "«", tr("Start position")),
              button("-1", "‹", tr("One move back")), button("1", "›", tr("One move on")),
              button("Infinity", "»", tr("Final position")));
}

}  // namespace

std::vector<api::Table> tables_to_watch(const api::Championship& championship) {
  std::vector<api::Table> tables;
  const auto latest = std::find_if(
      championship.rounds.rbegin(), championship.rounds.rend(), [](const api::Round& round) {
        return round.state == api::RoundState::Running || round.state == api::RoundState::Finished;
      });
  if (latest == championship.rounds.rend()) return tables;
  std::ranges::copy_if(latest->tables, std::back_inserter(tables), [](const api::Table& table) {
    return table.game_id != GameId{} && !table.over_the_board;
  });
  return tables;
}

std::optional<Html> boards_page(Page& page) {
  constexpr std::size_t kBoardsOnAPage = 8;
  const std::vector<api::Table> tables = tables_to_watch(page.data.championship);
  const std::size_t first = page.address.number * kBoardsOnAPage;
  if (first >= tables.size()) {
    return first == 0 ? std::optional(html("<p>{}</p>", tr("No game is played on a screen now.")))
                      : std::nullopt;
  }
  std::vector<GameId> games;
  for (std::size_t at = first; at < std::min(first + kBoardsOnAPage, tables.size()); ++at)
    games.push_back(tables[at].game_id);
  Html boards;
  for (const api::GameSummary& summary : db::game_summaries(page.snapshot.db, games)) {
    const WatchedGame watched(page, summary);
    boards += html(R"(<a class="table" href="{}"><h2>{} <small>{}</small></h2>{}{}</a>)",
                   page.link(PageKind::Game, raw(summary.game_id)), tr("Table {}", summary.table),
                   state_of(watched), present_board(watched.game), players_of(watched));
  }
  return boards + page.parts_menu((tables.size() + kBoardsOnAPage - 1) / kBoardsOnAPage);
}

std::optional<Html> game_page(Page& page) {
  const GameId id{page.address.number};
  for (const api::Round& round : page.data.championship.rounds) {
    if (id == GameId{} || std::ranges::count(round.tables, id, &api::Table::game_id) == 0) continue;
    const api::GameSummary summary = db::game_summary(page.snapshot.db, id);
    const WatchedGame watched(page, summary);
    const Game& game = watched.game;
    const bool has_board = game.move_count() > 0 || !summary.over_the_board;
    return html(
        R"(<h2>{} <small>{}</small></h2><section class="replay">{}<div>{}{}{}</div></section>)",
        tr("{0}, table {1}", round_caption(round), summary.table), state_of(watched),
        has_board ? present_board(game) : Html(),
        game.is_over() && game.move_count() > 0 ? step_buttons() : Html(), players_of(watched),
        moves_of(game));
  }
  return std::nullopt;
}

}  // namespace sakkok::server
