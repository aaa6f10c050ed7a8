#include "proto/mapping/games.h"

#include "base/system/files.h"
#include "base/unicode/text.h"
#include "client/cli/captions.h"
#include "client/cli/context.h"
#include "client/cli/following.h"
#include "client/cli/game_settings.h"
#include "client/cli/game_text.h"
#include "client/core/remote/remote_game.h"
#include "client/core/views/game_captions.h"
#include "engine/game/describe.h"
#include "engine/game/record.h"
#include "proto/settings/settings.h"

namespace sakkok::cli {
namespace {

constexpr Parameter kWithMoves{"[--moves]", "List the moves too"};

api::ListGamesRequest game_filter(Context& context) {
  api::ListGamesRequest request{.mine = context.has("--mine"),
                                .my_move = context.has("--my-move"),
                                .player_account_id = context.player("--player"),
                                .variant = context.find<Variant>("--variant"),
                                .states = context.list<api::GameState>("--state"),
                                .search = context.text("--search"),
                                .from_time = context.time("--from"),
                                .until_time = context.time("--until")};
  context.update("--round", request.round);
  if (context.has("CHAMPIONSHIP")) {
    request.championship_id = context.championship();
    request.order = api::GameOrder::ByTable;
  }
  if (request.my_move) request.order = api::GameOrder::ByDeadline;
  return request;
}

void list_games(Context& context) {
  const api::ListGamesResponse list =
      context.read_first<rpc::ListGames>(game_filter(context), &api::ListGamesResponse::games);
  if (context.show_json(list)) return;

  TextTable table({"#", tr("Occasion"), tr("Players"), tr("State"), tr("Deadline")});
  for (const auto& [summary, my_move, deadline, unread_chat] : list.games) {
    table.add({id_text(summary.game_id), occasion_caption(summary),
               joined(summary.seats, [game = summary.settings.variant](
                                         const api::Seat& seat) { return caption(seat, game); }),
               my_move ? tr("Your move") : caption(summary.state), context.time_text(deadline)});
  }
  table.print();
}

void print_game(const Context& context, const Game& game, const PerArmy<std::string>& names,
                Instant now) {
  if (context.has("--moves")) {
    print_moves(game);
    print();
  }
  print_position(game, names, now);
  print(game.position().text());
}

void show_game(Context& context) {
  const api::GameView view = context.call<rpc::GetGame>({context.game()});
  if (context.show_json(view)) return;
  print(game_title(view.summary) + "\n");
  print_game(context, from_api(view), player_names(view.summary), view.now_instant);
  for (const api::ChatLine& line : view.chat) print(chat_text(line));
}

// Prints what each update adds. Of the game so far, the first one shows only the position.
class Commentary {
 public:
  explicit Commentary(const Context& context) : context_(context) {}

  void tell(const client::TableState& state) {
    const Game& game = state.game();
    const bool is_first = !std::exchange(has_begun_, true);
    if (is_first) context_.report(state.summary(), game_title(state.summary()) + "\n");
    if (is_first && !context_.wants_json()) events_told_ = game.events().size();
    const bool has_news = events_told_ < game.events().size();
    for (; events_told_ < game.events().size(); ++events_told_) {
      const Event& event = game.events()[events_told_];
      context_.report(to_api(game.variant(), event), describe_event(game.variant(), event));
    }
    for (; lines_told_ < state.chat().size(); ++lines_told_) {
      context_.report(state.chat()[lines_told_], chat_text(state.chat()[lines_told_]));
    }
    const bool shows_board = is_first || (has_news && (context_.has("--board") || game.is_over()));
    if (shows_board && !context_.wants_json()) {
      print_position(game, player_names(state.summary()), state.now());
    }
  }

 private:
  const Context& context_;
  bool has_begun_ = false;
  std::size_t events_told_ = 0;
  std::size_t lines_told_ = 0;
};

void watch_game(Context& context) {
  Following following(context.connection());
  Commentary commentary(context);
  const client::RemoteGame remote(
      context.connection(), context.game(),
      [&](const client::TableState& state) {
        if (following.has_ended()) return;
        commentary.tell(state);
        if (state.game().is_over()) following.end();
      },
      [&](const Error& error) { following.end(error); });
  following.wait();
}

void create_friendly_game(Context& context) {
  api::CreateFriendlyGameRequest request{.settings = setting::usual_game()};
  read_game_settings(context, request.settings);
  for (const char* seat : {"RED", "WHITE", "GREEN", "DARK"}) {
    request.players.push_back(context.occupant(context.text(seat)));
  }
  const api::GameSummary summary = context.call<rpc::CreateFriendlyGame>(request);
  context.report(summary, game_title(summary));
}

void read_game_file(Context& context) {
  for (const GameRecord& record :
       read_records(read_file(context.get<std::filesystem::path>("FILE"), kMaxRecordFileSize))) {
    const Game& game = record.game;
    const Instant end = game.events().empty() ? Instant{} : game.events().back().at;
    if (context.show_json(snapshot_of(game, end))) continue;
    for (const auto& [tag, value] : record.tags)
      print(tidy_text(fmt::format("{}: {}", tag, value)));
    print();
    print_game(context, game, record.names, end);
    print();
  }
}

}  // namespace

Commands game_commands() {
  constexpr std::string_view kSeat = "A player, or computer:LEVEL";
  return {
      {"game", "Live and finished games"},
      {"game list",
       "List and search the games",
       {{"[CHAMPIONSHIP]", "Only its games, by round and table"},
        {"[--round N]", "Only this round"},
        {"[--mine]", "Only yours"},
        {"[--my-move]", "Only where it is your move, the nearest deadline first"},
        {"[--player PLAYER]", "Only this player's"},
        {"[--variant GAME]", "quad, dual, star or pair"},
        {"[--state LIST]", "Of waiting, running, paused, adjourned, finished, annulled"},
        {"[--search WORDS]", "Parts of the players' or the championship's names"},
        {"[--from TIME]", "Started at this time or later"},
        {"[--until TIME]", "Started before this time"},
        kLimit},
       list_games},
      {"game show", "Show the board, the clocks and the chat", {kGame, kWithMoves}, show_game},
      {"game watch",
       "Follow a game to its end; a player is present at his table meanwhile",
       {kGame, {"[--board]", "Draw the board after each move"}},
       watch_game},
      {"game create", "Set up a friendly game, with yourself in one seat",
       Parameters{{"RED", kSeat}, {"WHITE", kSeat}, {"GREEN", kSeat}, {"DARK", kSeat}} +
           game_setting_parameters(),
       create_friendly_game},
      {"game read",
       "Offline: replay a .sakk file, and show how each game stands",
       {{"FILE", "The game file"}, kWithMoves},
       read_game_file},
  };
}

}  // namespace sakkok::cli
