// Watch and Archive: a list of games, and the selected one's board beside it.
#include "base/system/files.h"
#include "base/unicode/time_zone.h"
#include "client/core/views/game_captions.h"
#include "client/gui/analysis/analysis.h"
#include "client/gui/board/live_board.h"
#include "client/gui/club/feed.h"
#include "client/gui/club/lobby/lobby.h"
#include "client/gui/club/places.h"
#include "client/gui/club/play/people.h"
#include "documents/captions.h"
#include "engine/game/describe.h"
#include "engine/rules/names.h"
#include "proto/mapping/games.h"

namespace sakkok::gui {
namespace {

enum class Shelf { InProgress, Archive };

constexpr std::size_t kGamesAtATime = 100;
constexpr std::array kArchiveDays{0, 7, 31, 366};

api::ListGamesResponse read_games(const Server& server, api::ListGamesRequest request,
                                  std::size_t wanted) {
  api::ListGamesResponse all;
  request.page.size = kGamesAtATime;
  do {
    const api::ListGamesResponse page = server.call<api::rpc::ListGames>(request);
    all.games.insert(all.games.end(), page.games.begin(), page.games.end());
    all.next_page_token = request.page.token = page.next_page_token;
  } while (!all.next_page_token.empty() && all.games.size() < wanted);
  return all;
}

class GamesScreen final : public Screen {
 public:
  GamesScreen(Club& club, Box box, Shelf shelf)
      : club_(club), is_archive_(shelf == Shelf::Archive) {
    const Box page = box.page();
    page.title(title());
    const Banner errors = page.banner("games.error");
    using enum api::NoticeKind;
    list_feed_.emplace(club, errors,
                       Feed::Triggers{.kinds = {ChampionshipChanged, GameStarted, GameChanged},
                                      .period = is_archive_ ? Millis{} : Millis{10'000}});
    board_feed_.emplace(club, errors,
                        Feed::Triggers{.period = is_archive_ ? Millis{} : Millis{2000}});
    const Box columns = page.row({.grow = 1, .gap = 12});
    build_list(columns.card({}, {.grow = 7, .width = 380}));
    build_preview(columns.card({}, {.grow = 3, .width = 310}));
    search();
  }

  std::string title() const override { return is_archive_ ? tr("Archive") : tr("Watch"); }
  std::string help_topic() const override { return "archive"; }
  void on_shown() override { list_feed_->refresh(); }

 private:
  void build_list(const Box& card) {
    const auto search_anew = [this] {
      wanted_ = kGamesAtATime;
      search();
    };
    const Box filters = card.row();
    filters.label(tr("Search"));
    words_ = filters.text_field("games.search");
    words_.set_hint(tr("Player or championship"));
    words_.on_change(search_anew);
    std::vector<std::string> variants = variant_options();
    variants.insert(variants.begin(), tr("All games"));
    variant_ = filters.choice("games.variant", variants, {.width = 140});
    variant_.on_change(search_anew);
    period_ = filters.choice(
        "games.period", {tr("At any time"), tr("Last week"), tr("Last month"), tr("Last year")},
        {.width = 140});
    period_.on_change(search_anew);
    period_.show(is_archive_);
    mine_ = filters.check_box("games.mine", tr("Only &mine"));
    mine_.on_change(search_anew);

    table_ = card.table("games", {{tr("Date"), 100},
                                  {.title = tr_in("played", "Game"), .width = 110, .grows = true},
                                  {"", 56},
                                  {.title = tr("Players"), .width = 130, .grows = true},
                                  {is_archive_ ? tr("Result") : tr("State"), 130}});
    table_.set_empty_text(tr("No game fits."));
    table_.on_select([this] { select(table_.selected()); });
    table_.on_open([this](std::size_t row) { open_table(club_, games_.at(row).summary.game_id); });
    more_ = card.link("games.more", tr("Show more"), [this] {
      wanted_ += kGamesAtATime;
      search();
    });
    more_.show(false);
  }

  void build_preview(const Box& card) {
    preview_ = card.column(kGrow);
    preview_.show(false);
    occasion_ = preview_.paragraph({}, Font::Strong);
    board_ = LiveBoard(preview_, "games.board", {.grow = 1, .height = 140});
    board_.on_click([this] { open_table(club_, selected_); });
    details_ = preview_.paragraph({}, Font::Small);

    const Box buttons = preview_.row({.gap = 4});
    buttons.primary_button("games.open", is_archive_ ? tr("&Open") : tr("&Watch"),
                           [this] { open_table(club_, selected_); });
    if (!is_archive_) return;
    buttons.button("games.review", tr("&Review"),
                   [this] { review_game(club_, tasks_, selected_); });
    buttons.button("games.save", tr("&Save…"), [this] { save_game(club_, tasks_, selected_); });
  }

  void search() {
    using enum api::GameState;
    api::ListGamesRequest request{
        .mine = mine_.value(), .search = words_.trimmed(), .without_called_off = true};
    request.states = is_archive_ ? std::vector{Finished, Annulled}
                                 : std::vector{Waiting, Running, Paused, Adjourned};
    if (variant_.index() > 0) request.variant = kVariants.at(variant_.index() - 1);
    if (const int days = kArchiveDays.at(period_.index()); days > 0) {
      request.from_time = club_.now() - std::chrono::days(days);
    }
    list_feed_->follow([request, wanted = wanted_](
                           const Server& server) { return read_games(server, request, wanted); },
                       [this](api::ListGamesResponse found) { show(std::move(found)); });
  }

  void show(api::ListGamesResponse found) {
    games_ = std::move(found.games);
    more_.show(!found.next_page_token.empty());
    std::vector<Row> rows;
    std::optional<std::size_t> selected;
    for (const api::ListedGame& listed : games_) {
      const api::GameSummary& game = listed.summary;
      if (!selected || game.game_id == selected_) selected = rows.size();
      rows.push_back({{format_date(game.start_time, club_.info().time_zone), occasion_caption(game),
                       variant_name(game.settings.variant), client::players_caption(game),
                       client::outcome_caption(game)}});
    }
    table_.set_rows(std::move(rows));
    if (table_.selected() != selected) table_.select(selected);
    select(selected);
  }

  void select(std::optional<std::size_t> row) {
    const GameId id = row ? games_.at(*row).summary.game_id : GameId{};
    if (!row) preview_.show(false);
    if (std::exchange(selected_, id) == id || !row) return;
    board_feed_->follow([id](const Server& server) { return server.call<api::rpc::GetGame>({id}); },
                        [this](const api::GameView& view) { show_preview(view); });
  }

  void show_preview(const api::GameView& view) {
    if (view.summary.game_id != selected_) return;
    const Game game = from_api(view);
    occasion_.set(occasion_caption(view.summary));
    board_.set(game);
    std::string details = client::terms_caption(view.summary.settings) + "\n";
    for (const api::Seat& seat : view.summary.seats) {
      details += army_and_name(seat) + "\n";
    }
    details_.set(details + describe_state(game, view.now_instant));
    preview_.show();
  }

  Club& club_;
  bool is_archive_;
  std::size_t wanted_ = kGamesAtATime;
  std::vector<api::ListedGame> games_;
  GameId selected_{};
  TextField words_;
  Choice variant_, period_;
  CheckBox mine_;
  Table table_;
  Button more_;
  Box preview_;
  Label occasion_, details_;
  LiveBoard board_;
  Tasks tasks_;
  std::optional<Feed> list_feed_;
  std::optional<Feed> board_feed_;
};

}  // namespace

ScreenFactory watch_screen(Club& club) { return club.factory<GamesScreen>(Shelf::InProgress); }

ScreenFactory archive_screen(Club& club) { return club.factory<GamesScreen>(Shelf::Archive); }

void review_game(Club& club, Tasks& tasks, GameId game) {
  club.call<api::rpc::ExportGames>(tasks, {{game}}, [&club](const api::ExportGamesResponse& file) {
    const GameRecord record = read_records(file.text).front();
    if (!record.game.is_over()) {
      throw Error(Cause::WrongState, tr("A game can be reviewed once it is over."));
    }
    open_review(club.shell(), record, club.me().account_id);
  });
}

void save_game(Club& club, Tasks& tasks, GameId game) {
  const auto path =
      choose_file_to_save(tr("Save the game"), tr("Sakkok games") + " (*.sakk)|*.sakk",
                          fmt::format("{}.sakk", raw(game)));
  if (!path) return;
  club.call<api::rpc::ExportGames>(
      tasks, {{game}}, [&club, path = *path](const api::ExportGamesResponse& file) {
        write_file(path, file.text);
        club.shell().announce(tr("Saved as {}.", path_to_utf8(path)), Tone::Good);
      });
}

}  // namespace sakkok::gui
