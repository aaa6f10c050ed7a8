#include "client/gui/club/disputes/fair_play.h"

#include <algorithm>

#include "client/core/views/dispute_view.h"
#include "client/core/views/game_captions.h"
#include "client/gui/board/live_board.h"
#include "client/gui/club/play/people.h"
#include "documents/captions.h"
#include "proto/mapping/games.h"

namespace sakkok::gui {
namespace {

template <typename Findings>
std::vector<Column> with_figures(std::vector<Column> columns,
                                 const std::vector<client::FairPlayColumn<Findings>>& figures,
                                 int width) {
  for (const auto& figure : figures) columns.push_back({figure.title, width, true});
  return columns;
}

class FairPlayScreen final : public Screen {
 public:
  FairPlayScreen(Club& club, Box box, client::FairPlayScope scope) : club_(club), scope_(scope) {
    const Box page = box.column({.grow = 1, .padding = 12});
    const Box head = page.row();
    heading_ = head.paragraph(tr("Fair play"), Font::Heading);
    whole_ = head.button("fair.whole", tr("The whole &championship"), [this] {
      open_fair_play(club_, {.championship = findings_.games.at(0).championship_id});
    });
    whole_.show(false);
    page.note(client::fair_play_caution()).name("fair.caution");
    summary_ = page.banner("fair.summary");
    const Box columns = page.row(kGrow);
    build_tables(columns.card({}, {.grow = 3, .width = 340, .padding = kGap}));
    build_replay(columns.card({}, {.grow = 2, .width = 230, .padding = kGap}));
  }

  std::string title() const override { return tr("Fair play"); }
  std::string help_topic() const override { return "fair-play"; }
  // More games may have ended. The server remembers those that it has gone through.
  void on_shown() override {
    if (!std::exchange(is_reading_, true)) read();
  }

 private:
  void build_tables(const Box& card) {
    const Tabs tabs = card.tabs("fair.tabs");
    const Box teaming = tabs.add(tr("Teaming"));
    teaming.note(tr("In brackets: what is usual in honest games of computer players."));
    dealings_ = teaming.table("fair.dealings", with_figures({{tr("Player"), 130, false, true},
                                                             {tr("Rival"), 130, false, true}},
                                                            client::dealings_columns(), 104));
    dealings_.on_click([this](std::size_t row, std::size_t column) { open_dealings(row, column); });
    dealings_.on_open([this](std::size_t row) { open_dealings(row, 0); });

    const Box help = tabs.add(tr("Computer help"));
    help.note(tr("In brackets: what is usual for the other players here."));
    conduct_ = help.table("fair.conduct", with_figures({{tr("Player"), 150, false, true}},
                                                       client::conduct_columns(), 170));
    conduct_.on_click([this](std::size_t row, std::size_t column) { open_conduct(row, column); });
    conduct_.on_open([this](std::size_t row) { open_conduct(row, 0); });
  }

  void build_replay(const Box& card) {
    figure_ = card.paragraph(tr("Click a figure to see its moves."), Font::Small);
    figure_.name("fair.figure");
    replay_ = card.column(kGrow);
    board_ = LiveBoard(replay_, "fair.board", {.grow = 1, .height = 130});
    move_name_ = replay_.paragraph({}, Font::Small);
    move_name_.name("fair.move");
    const Box steps = replay_.row();
    steps.step_button("fair.back", "◀", [this] { show_move(move_shown_ - 1); });
    steps.step_button("fair.forward", "▶", [this] { show_move(move_shown_ + 1); });
    next_ = steps.primary_button("fair.next", tr("&Next such move"),
                                 [this] { visit((moment_ + 1) % moments_.size()); });
    replay_.show(false);
  }

  void read() {
    if (findings_.games.empty()) summary_.set(tr("Going through the games…"));
    const auto tell = tasks_.relay([this](int done, int games) {
      if (findings_.games.empty())
        summary_.set(tr("Going through the games: {0} of {1}", done, games));
    });
    const auto on_progress = [tell, open = tasks_.lifetime()](int done, int games) {
      if (open.expired()) throw Error(Cause::Unavailable, tr("The request was cancelled."));
      tell(done, games);
    };
    tasks_.run(
        [server = club_.server(), scope = scope_, on_progress] {
          return client::fetch_fair_play(server.connection(), scope, server.options(), on_progress);
        },
        [this](api::FairPlayFindings findings) {
          is_reading_ = false;
          findings_ = std::move(findings);
          show_findings();
        },
        [this](const Error& error) {
          is_reading_ = false;
          summary_.set(error.what(), Tone::Warning);
        });
  }

  void show_findings() {
    if (!findings_.games.empty()) {
      const api::GameSummary& first = findings_.games.front();
      const bool is_one = scope_.game != GameId{};
      heading_.set(tr("Fair play") + " – " +
                   (is_one ? occasion_caption(first) : first.championship_name));
      whole_.show(is_one && first.championship_id != ChampionshipId{});
    }
    const bool has_marks = std::ranges::any_of(findings_.dealings, &api::Dealings::marked);
    summary_.set(client::fair_play_summary(findings_), has_marks ? Tone::Warning : Tone::Info);
    std::vector<Row> rows;
    for (const api::Dealings& dealings : findings_.dealings) {
      rows.push_back({{dealings.player.name, dealings.rival.name}, Colour::Text, dealings.marked});
      for (const auto& column : client::dealings_columns())
        rows.back().cells.push_back(column.cell(dealings));
    }
    dealings_.set_rows(std::exchange(rows, {}));
    for (const api::Conduct& conduct : findings_.conduct) {
      rows.push_back({{conduct.player.name}});
      for (const auto& column : client::conduct_columns())
        rows.back().cells.push_back(column.cell(conduct));
    }
    conduct_.set_rows(std::move(rows));
  }

  // A name stands for the first figure that has a move, from the right: the gravest.
  template <typename Findings>
  void open_figure(const Findings& row, const std::string& who,
                   const std::vector<client::FairPlayColumn<Findings>>& columns, int column) {
    const bool is_chosen = column >= 0;
    if (!is_chosen) column = static_cast<int>(columns.size()) - 1;
    while (!is_chosen && column > 0 && (row.*columns[column].figure).moves.empty()) --column;
    moments_ = (row.*columns.at(column).figure).moves;
    figure_.set(
        fmt::format("{}: {}. {}", who, columns[column].title,
                    moments_.empty() ? tr("There is no such move.") : columns[column].meaning));
    reading_game_.forget();
    replay_.show(!moments_.empty());
    if (!moments_.empty()) visit(0);
  }

  void open_dealings(std::size_t row, std::size_t column) {
    const api::Dealings& dealings = findings_.dealings.at(row);
    open_figure(dealings, dealings.player.name + " → " + dealings.rival.name,
                client::dealings_columns(), static_cast<int>(column) - 2);
  }

  void open_conduct(std::size_t row, std::size_t column) {
    const api::Conduct& conduct = findings_.conduct.at(row);
    open_figure(conduct, conduct.player.name, client::conduct_columns(),
                column == 0 ? 0 : static_cast<int>(column) - 1);
  }

  void visit(std::size_t moment) {
    moment_ = moment;
    next_.enable(moments_.size() > 1);
    const auto [id, number] = moments_.at(moment);
    reading_game_.forget();
    if (game_ && game_summary_.game_id == id) return show_move(number);
    club_.call<api::rpc::GetGame>(reading_game_, {id}, [this, number = number](const auto& view) {
      game_.emplace(from_api(view));
      game_summary_ = view.summary;
      move_names_ = client::move_captions(*game_);
      show_move(number);
    });
  }

  void show_move(int number) {
    if (!game_) return;
    move_shown_ = std::clamp(number, 1, game_->move_count());
    board_.set(client::game_after(*game_, move_shown_));
    std::string text =
        fmt::format("{}/{} · {} · {}\n", moment_ + 1, moments_.size(),
                    client::short_occasion_caption(game_summary_), move_names_.at(move_shown_ - 1));
    for (const api::Seat& seat : game_summary_.seats) {
      text += (seat.army == Army::Red ? "" : ", ") + army_and_name(seat);
    }
    move_name_.set(text);
  }

  Club& club_;
  client::FairPlayScope scope_;
  api::FairPlayFindings findings_;
  bool is_reading_ = false;
  std::vector<api::MoveOfGame> moments_;  // of the figure that is open
  std::size_t moment_ = 0;
  std::optional<Game> game_;
  api::GameSummary game_summary_;
  std::vector<std::string> move_names_;
  int move_shown_ = 0;

  Label heading_, figure_, move_name_;
  Banner summary_;
  Button whole_, next_;
  Table dealings_, conduct_;
  Box replay_;
  LiveBoard board_;
  Tasks tasks_, reading_game_;
};

}  // namespace

void open_fair_play(Club& club, client::FairPlayScope scope) {
  club.open<FairPlayScreen>(
      fmt::format("fair-play/{}/{}", raw(scope.championship), raw(scope.game)), scope);
}

}  // namespace sakkok::gui
