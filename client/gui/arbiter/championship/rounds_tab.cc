#include <fmt/format.h>

#include "api/rounds.h"
#include "client/core/directing/progress.h"
#include "client/core/views/game_captions.h"
#include "client/gui/arbiter/dialogs/dialogs.h"
#include "client/gui/arbiter/keyed_table.h"
#include "client/gui/arbiter/papers/papers.h"
#include "client/gui/club/places.h"
#include "documents/captions.h"
#include "documents/readable_tables.h"
#include "engine/game/describe.h"
#include "engine/rules/names.h"
#include "proto/mapping/games.h"

namespace sakkok::gui {
namespace {

// The list of rounds, and the chosen one's seating with what can be done to it now.
class RoundsTab final : public DirectingTab {
 public:
  RoundsTab(OpenChampionship& directed, Box box) : directed_(directed) {
    const Box halves = box.row({.grow = 1, .gap = 12});
    rounds_ = {halves.table("rounds", {{tr("Round"), 100}, {tr("Status")}}, {.width = 255}),
               [](const api::Round& round) { return round.number; }};
    rounds_->on_select([this] { show_round(); });

    const Box right = halves.column(kGrow);
    build_round_buttons(right.row());
    times_ = right.paragraph("", Font::Body, Colour::Muted);
    times_.name("round.times");
    warnings_ = right.banner("round.warnings");
    std::vector<Column> columns{{tr("Table"), 60}};
    for (const Army army : kArmies) columns.push_back({army_name(army)});
    columns.push_back({tr("Status"), 155});
    seating_ = right.table("seating", std::move(columns));
    seating_.set_empty_text(tr("This round is not drawn yet."));
    seating_.on_click([this](std::size_t row, std::size_t column) { click_seat(row, column); });
    seating_.on_select([this] { update_buttons(); });
    seating_.on_open([this](std::size_t) {
      if (const auto table = chosen_table()) table->over_the_board ? type_result() : watch();
    });
    build_table_buttons(right.row());
  }

  void update() override {
    const client::NextStep step = client::next_step(directed_.championship(), "UTC");
    rounds_.set(client::all_rounds(directed_.championship()), [&](const api::Round& round) {
      const bool is_idle = round.tables.empty() || round.state == api::RoundState::Annulled;
      return Row{{round_caption(round), round_state_caption(round.state)},
                 is_idle          ? Colour::Muted
                 : round.outdated ? Colour::Warning
                                  : Colour::Text};
    });
    // The list moves on to a round once it is drawn. Until then the last results stay in view.
    const bool is_drawn =
        std::ranges::count(directed_.championship().rounds, step.round, &api::Round::number) > 0;
    if (is_drawn && std::exchange(followed_, step.round) != step.round) {
      rounds_.select(step.round);
    } else if (!rounds_.selected() && !rounds_.items().empty()) {
      rounds_.select(step.round != 0 ? step.round : rounds_.items().back().number);
    }
    show_round();
  }

 private:
  using RoundDialog = void (*)(OpenChampionship&, const api::Round&);
  Action on_round(api::DeskAction action, RoundDialog open) {
    return rounds_.with_selected([this, action, open](const api::Round& round) {
      directed_.if_allowed({.action = action, .round = round.number},
                           [this, open, round] { open(directed_, round); });
    });
  }

  void build_round_buttons(Box row) {
    draw_ = row.button("round.draw", tr_in("seating", "Draw"), [this] { draw(); });
    publish_ = row.button("round.publish", tr("Publish"), [this] {
      directed_.change<api::rpc::PublishRound>({.round = round_.number});
    });
    discard_ = row.button("round.discard", tr_in("arbiter", "Discard"), [this] { discard(); });
    schedule_ = row.button("round.schedule", tr("Date and time…"),
                           on_round(api::DeskAction::ScheduleRound, schedule_round));
    hold_ = row.button("round.hold", tr("Pause or resume…"),
                       on_round(api::DeskAction::RuleOnRound, hold_or_resume_round));
    annul_ = row.button("round.annul", tr("Annul the round…"),
                        on_round(api::DeskAction::AnnulRound, annul_round));
    row.stretch();
    print_ = row.button("round.print", tr("Print the papers…"),
                        [this] { print_round(directed_, round_); });
  }

  void build_table_buttons(Box row) {
    hint_ = row.paragraph("", Font::Body, Colour::Muted);
    hint_.name("round.hint");
    swap_ = row.button("round.swap", tr("Swap…"), on_round(api::DeskAction::Direct, swap_players));
    move_ = row.button("round.move", tr("To a wooden board"), [this] {
      if (const auto table = chosen_table()) move_table(directed_, api::Round(round_), *table);
    });
    watch_ = row.button("round.watch", tr("Open the table"), [this] { watch(); });
    rule_ = row.button("round.rule", tr("Ruling…"), [this] {
      if (const auto table = chosen_table()) rule_on_game(directed_.club, table->game_id);
    });
    result_ = row.button("round.result", tr("Result…"), [this] { type_result(); });
  }

  void show_round() {
    api::Round round = rounds_.selected().value_or(api::Round{});
    if (round.number != round_.number) seating_.select(std::nullopt);
    if (round.number != round_.number || round.revision != round_.revision ||
        !client::is_pending(round.state)) {
      picked_.reset();
    }
    round_ = std::move(round);

    std::vector<std::string> times;
    if (round_.start_time) {
      const std::string time = directed_.club.local_time(*round_.start_time);
      times.push_back(round_.announced_only ? tr("Announced for {}", time) : tr("Start: {}", time));
    }
    if (round_.cut_off_time) {
      times.push_back(tr("Cut-off: {}", directed_.club.local_time(*round_.cut_off_time)));
    }
    const auto wooden = std::ranges::count(round_.tables, true, &api::Table::over_the_board);
    is_mixed_ = wooden > 0 && wooden < std::ssize(round_.tables);
    if (is_mixed_) {
      times.push_back(tr("Tables on wooden boards: {0} of {1}", wooden, round_.tables.size()));
    } else if (round_.tables.empty() ? round_.over_the_board : wooden > 0) {
      times.push_back(tr("Played on wooden boards"));
    }
    times_.set(fmt::to_string(fmt::join(times, " · ")));
    times_.show(!times.empty());
    show_warnings();

    std::vector<Row> rows;
    for (const api::Table& table : round_.tables) rows.push_back(table_row(table));
    for (const api::Bye& bye : round_.byes) {
      rows.push_back({{"", marked(bye.person, {.account_id = bye.person.account_id}), "", "", "",
                       bye.requested ? tr("requested bye") : tr("bye")},
                      Colour::Muted});
    }
    seating_.set_rows(std::move(rows));
    update_buttons();
  }

  // A long list would push the seating off the screen. The start dialog has them all.
  void show_warnings() const {
    constexpr std::size_t kMostShown = 4;
    std::vector<std::string> lines = round_.warnings;
    if (lines.size() > kMostShown) {
      lines.resize(kMostShown - 1);
      lines.push_back(tr("Further warnings: {}.", round_.warnings.size() - lines.size()));
    }
    warnings_.set(fmt::to_string(fmt::join(lines, "\n")), Tone::Warning);
  }

  std::string marked(const api::Person& person, const api::Spot& spot) const {
    return (picked_ == spot ? "► " : "") + person_caption(person) + score_note(person);
  }

  // A Swiss draft is judged by the scores that it brings together.
  std::string score_note(const api::Person& person) const {
    const api::Format format = directed_.settings().format;
    const api::Standings& standings = directed_.record.standings;
    const bool is_swiss = format == api::Format::Swiss || format == api::Format::PairsSwiss;
    if (!is_swiss || !client::is_pending(round_.state) || standings.rounds.empty()) return {};
    const std::optional<double> points = directed_.points_of(person.account_id);
    return points ? " (" + number_caption(*points) + ")" : "";
  }

  Row table_row(const api::Table& table) const {
    Row row{{std::to_string(table.number)}};
    for (const api::Seat& seat : table.seats) {
      std::string text = marked(seat.person, {table.number, seat.army});
      if (seat.result && seat.result->absent) {
        text.insert(0, "– ");
      } else if (seat.result) {
        text = fmt::format(
            "{}. {}", shown_place(directed_.settings().game.variant, seat.result->place), text);
      }
      row.cells.push_back(std::move(text));
    }
    row.cells.push_back(status_of(table));
    if (table.deserted || table.reported) row.colour = Colour::Warning;
    return row;
  }

  std::string status_of(const api::Table& table) const {
    if (table.corrected_by_player) return tr("Corrected by a player");
    if (table.reported) return client::report_caption(*table.reported);
    if (is_mixed_ && table.over_the_board && !is_over(table.state)) return tr("Wooden board");
    if (awaits_result(table)) return tr("No result yet");
    return table.state == api::GameState::Unspecified ? "" : phase_caption(from_api(table.state));
  }

  std::optional<api::Table> chosen_table() const {
    const auto row = seating_.selected();
    if (!row || *row >= round_.tables.size() || round_.state == api::RoundState::Annulled)
      return std::nullopt;
    return round_.tables[*row];
  }

  // A game that is being played on the server is ended by a ruling, which shows its effect first.
  static bool takes_a_result(const api::Table& table) {
    return table.state == api::GameState::Finished || awaits_result(table);
  }

  void update_buttons() const {
    const bool pending = client::is_pending(round_.state);
    const bool played = client::is_under_way_or_over(round_.state);
    const bool to_come = round_.number != 0 && round_.state == api::RoundState::Unspecified;
    draw_.show(pending || to_come);
    draw_.enable(round_.number == directed_.championship().next_round);
    draw_.set_text(pending ? tr("Draw again") : tr_in("seating", "Draw"));
    publish_.show(round_.state == api::RoundState::Draft);
    discard_.show(pending);
    const bool has_online_table =
        std::ranges::count(round_.tables, false, &api::Table::over_the_board) > 0;
    const bool live = round_.state == api::RoundState::Running && has_online_table;
    schedule_.show(pending || to_come || live);
    hold_.show(live);
    annul_.show(played);
    print_.enable(!round_.tables.empty());
    const std::optional<api::Table> table = chosen_table();
    watch_.enable(table.has_value());
    rule_.enable(table.has_value());
    result_.enable(table && takes_a_result(*table));
    swap_.show(pending);
    move_.show(table && client::can_be_moved(*table));
    move_.set_text(table && table->over_the_board ? tr("Play online") : tr("To a wooden board"));
    watch_.show(played &&
                (has_online_table || (table && table->state == api::GameState::Finished)));
    rule_.show(played);
    result_.show(played);
    hint_.set(hint());
  }

  std::string hint() const {
    if (picked_) return tr("Now click the player to swap with, or the same one to cancel.");
    if (client::is_pending(round_.state))
      return tr("To swap two players, click one and then the other.");
    if (!client::is_under_way_or_over(round_.state)) return {};
    if (std::ranges::count(round_.tables, api::GameState::Finished, &api::Table::state) > 0) {
      return tr("Before a name stands the place, or a dash for one who did not turn up.");
    }
    return std::ranges::any_of(round_.tables, awaits_result)
               ? tr("Double-click a table to type its result in.")
               : tr("Double-click a table to watch it.");
  }

  std::optional<api::Spot> spot_at(std::size_t row, std::size_t column) const {
    if (column < 1 || column > kArmies.size()) return std::nullopt;
    if (row < round_.tables.size())
      return api::Spot{round_.tables[row].number, kArmies[column - 1]};
    return api::Spot{.account_id = round_.byes.at(row - round_.tables.size()).person.account_id};
  }

  void click_seat(std::size_t row, std::size_t column) {
    const std::optional<api::Spot> spot = spot_at(row, column);
    if (!spot || !client::is_pending(round_.state)) return;
    if (picked_ && picked_ != spot) {
      directed_.change<api::rpc::SwapSeats>({.round = round_.number,
                                             .first = *picked_,
                                             .second = *spot,
                                             .revision = round_.revision});
    }
    picked_ = picked_ ? std::nullopt : spot;
    show_round();
  }

  void draw() {
    const int number = round_.number;
    if (!client::is_pending(round_.state) ||
        confirm(
            tr("Draw again"),
            tr("The round is drawn anew from the present entries. Swaps made by hand are lost."),
            tr("Draw again"))) {
      directed_.change<api::rpc::DrawRound>({.round = number});
    }
  }

  void discard() {
    const int number = round_.number;
    if (confirm(tr("Discard the seating"),
                tr("The seating is dropped. The round can be drawn again."),
                tr_in("arbiter", "Discard"))) {
      directed_.change<api::rpc::DiscardRound>({.round = number});
    }
  }

  void watch() {
    const std::optional<api::Table> table = chosen_table();
    if (table && table->game_id != GameId{}) open_table(directed_.club, table->game_id);
  }

  void type_result() {
    const std::optional<api::Table> table = chosen_table();
    if (!table || !takes_a_result(*table)) return;
    awaits_result(*table) ? enter_missing_results(directed_, round_.number, table->number)
                          : correct_result(directed_, round_, *table);
  }

  OpenChampionship& directed_;
  KeyedTable<api::Round> rounds_;
  api::Round round_;
  int followed_ = 0;
  bool is_mixed_ = false;
  std::optional<api::Spot> picked_;
  Table seating_;
  Label times_;
  Label hint_;
  Banner warnings_;
  Button draw_, publish_, discard_, schedule_, hold_, annul_, print_;
  Button swap_, move_, watch_, rule_, result_;
};

}  // namespace

std::unique_ptr<DirectingTab> rounds_tab(OpenChampionship& directed, Box box) {
  return std::make_unique<RoundsTab>(directed, box);
}

}  // namespace sakkok::gui
