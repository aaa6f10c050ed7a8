#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "client/core/directing/progress.h"
#include "client/core/directing/table_flags.h"
#include "client/core/remote/remote_game.h"
#include "client/gui/arbiter/championship/open_championship.h"
#include "client/gui/arbiter/live/seat_lines.h"
#include "client/gui/board/live_board.h"
#include "client/gui/club/places.h"
#include "documents/captions.h"
#include "documents/readable_tables.h"
#include "engine/game/describe.h"

namespace sakkok::gui {
namespace {

// One table of the round: its own stream, a small board, and the four clocks.
class TableCard {
 public:
  TableCard(OpenChampionship& directed, Box row, const api::Table& table, bool is_small)
      : number_(table.number),
        card_(row.card({}, {.grow = 1, .width = 160, .gap = 4, .padding = is_small ? 4 : kGap})),
        remote_(
            directed.club.server().connection(), table.game_id,
            [this](const client::TableState&) { has_news_ = true; },
            directed.tasks.relay(directed.refusal.error_handler())) {
    const std::string name = fmt::format("boards.{}", number_);
    const Action open = [&club = directed.club, game = table.game_id] { open_table(club, game); };
    // A small board stands beside its clocks, so that three rows of tables fit on a screen.
    constexpr int kSmallBoard = 130;
    const Box beside = is_small ? card_.row() : Box();
    if (is_small)
      board_ = LiveBoard(beside, name + ".board", {.width = kSmallBoard, .height = kSmallBoard});
    const Box lines = is_small ? beside.column({.grow = 1, .gap = kGap}) : card_;
    const Box top = lines.row();
    top.link(name + ".open", tr("Table {}", number_), open);
    top.stretch();
    status_ = top.label("", Font::Small);
    status_.name(name + ".status");
    if (!is_small) board_ = LiveBoard(card_, name + ".board", {.height = 250});
    board_.on_click(open);
    seats_ = SeatLines(lines, name);
  }

  int number() const { return number_; }
  const client::TableFlags& flags() const { return flags_; }

  void tick(const std::vector<GameId>& disputed_games) {
    if (has_news_.exchange(false)) {
      state_ = remote_.state();
      is_drawn_ = false;
    }
    if (!state_) return;
    PerArmy<bool> present;
    for (const Army player : kArmies) present[player] = state_->is_present(player);
    flags_ =
        client::table_flags(state_->game(), present,
                            std::ranges::count(disputed_games, remote_.id()) > 0, state_->now());
    if (card_.is_shown()) draw(*state_);
  }

 private:
  void draw(const client::TableState& state) {
    const Game& game = state.game();
    if (!std::exchange(is_drawn_, true)) board_.set(game);
    status_.set(flags_.disputed ? tr("dispute")
                : game.phase() == Phase::Running
                    ? tr_count("{} move", "{} moves", game.move_count())
                    : phase_caption(game.phase()));
    status_.set_colour(flags_.disputed ? Colour::Danger : Colour::Muted);
    PerArmy<SeatLine> lines;
    for (const api::Seat& seat : state.summary().seats) {
      const Army player = seat.army;
      lines[player] = {.name = person_caption(seat.person),
                       .figure = figure_of(game, player, state.now()),
                       .to_move = game.accepts_moves() && game.player_to_move() == player,
                       .is_out = !game.is_playing(player),
                       .is_away = flags_.away[player],
                       .is_short_of_time = flags_.short_of_time[player]};
    }
    seats_.set(lines);
  }

  static std::string figure_of(const Game& game, Army player, Instant now) {
    if (game.exit_of(player) == Exit::Absent) return tr("absent");
    const auto& result = game.result();
    const int place = result ? result->seats[player].place : game.place_of(player);
    if (place != 0) return tr("place {}", shown_place(game.variant(), place));
    if (!game.is_playing(player) || game.setup().time_control.kind == ClockKind::None) return {};
    return clock_caption(game.time_left(game.player_of(player), now));
  }

  int number_;
  Box card_;
  Label status_;
  LiveBoard board_;
  SeatLines seats_;
  std::optional<client::TableState> state_;
  client::TableFlags flags_;
  bool is_drawn_ = false;
  std::atomic<bool> has_news_ = false;  // set on the network thread
  client::RemoteGame remote_;
};

class BoardsTab final : public DirectingTab {
 public:
  BoardsTab(OpenChampionship& directed, Box box)
      : directed_(directed), attention_(box.paragraph("")), grid_(box.scrolled()) {
    attention_.name("boards.attention");
    tasks_.every(Millis(250), [this] { tick(); });
  }

  void update() override {
    const api::Round* round = client::latest_played_round(directed_.championship());
    std::vector<api::Table> tables;
    if (round != nullptr) tables = round->tables;
    std::erase_if(tables, [](const api::Table& table) { return table.over_the_board; });
    calm_ = round == nullptr ? tr("The tables appear here when a round starts.")
            : tables.empty()
                ? tr("This round is played on wooden boards.")
                : tr("{}: no table needs you. Click a board to open it.", round_caption(*round));
    std::vector<GameId> games(tables.size());
    std::ranges::transform(tables, games.begin(), &api::Table::game_id);
    if (std::exchange(games_, games) != games) build(tables);
    tick();
  }

  int badge() const override {
    return static_cast<int>(
        std::ranges::count_if(cards_, [](const auto& card) { return card->flags().disputed; }));
  }

 private:
  void build(const std::vector<api::Table>& tables) {
    constexpr std::size_t kMostLarge = 4;
    const bool are_small = tables.size() > kMostLarge;
    const std::size_t abreast = are_small ? 3 : kMostLarge;
    cards_.clear();
    grid_.clear();
    for (std::size_t first = 0; first < tables.size(); first += abreast) {
      const Box row = grid_.row();
      for (std::size_t at = first; at < first + abreast; ++at) {
        if (at < tables.size()) {
          cards_.push_back(std::make_unique<TableCard>(directed_, row, tables[at], are_small));
        } else {
          row.column({.grow = 1, .width = 160});
        }
      }
    }
  }

  void tick() {
    constexpr std::size_t kMostNamed = 8;
    std::vector<std::string> disputes;
    std::vector<std::string> others;
    for (const auto& card : cards_) {
      card->tick(directed_.disputed_games);
      if (!card->flags().any()) continue;
      (card->flags().disputed ? disputes : others)
          .push_back(tr("Table {}", card->number()) + ": " + card->flags().caption());
    }
    attention_.set_colour(!disputes.empty() ? Colour::Danger
                          : others.empty()  ? Colour::Muted
                                            : Colour::Warning);
    std::vector<std::string> all = disputes;
    all.insert(all.end(), others.begin(), others.end());
    if (all.size() > kMostNamed) {
      all.resize(kMostNamed);
      all.emplace_back("…");
    }
    attention_.set(all.empty() ? calm_ : fmt::to_string(fmt::join(all, "  ·  ")));
  }

  OpenChampionship& directed_;
  Label attention_;
  Box grid_;
  std::string calm_;
  std::vector<GameId> games_;
  std::vector<std::unique_ptr<TableCard>> cards_;
  Tasks tasks_;
};

}  // namespace

std::unique_ptr<DirectingTab> boards_tab(OpenChampionship& directed, Box box) {
  return std::make_unique<BoardsTab>(directed, box);
}

}  // namespace sakkok::gui
