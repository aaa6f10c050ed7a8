#include <fmt/format.h>

#include <algorithm>

#include "api/disputes.h"
#include "client/core/exports/fetch.h"
#include "client/gui/club/crosstable_view.h"
#include "client/gui/club/feed.h"
#include "client/gui/club/lobby/entry_buttons.h"
#include "client/gui/club/places.h"
#include "client/gui/club/report_view.h"
#include "client/gui/club/standings_view.h"
#include "documents/captions.h"
#include "documents/readable_tables.h"
#include "documents/tables.h"
#include "proto/settings/round_numbers.h"

namespace sakkok::gui {
namespace {

std::string entry_remark(const api::Entry& entry, const std::vector<int>& shown_numbers) {
  if (entry.withdrawn) return tr("withdrawn");
  std::vector<std::string> remarks;
  if (entry.checked_in) remarks.push_back(tr("checked in"));
  for (const int round : entry.requested_byes) {
    if (!is_replaced_round(shown_numbers, round))
      remarks.push_back(tr("bye in round {}", shown_round(shown_numbers, round)));
  }
  return fmt::to_string(fmt::join(remarks, ", "));
}

// One championship, as every member sees it.
class MemberChampionshipScreen final : public Screen {
 public:
  MemberChampionshipScreen(Club& club, Box box, ChampionshipId id) : club_(club) {
    const Box page = box.page();
    const Box head = page.column({.gap = 2});
    name_ = head.title({});
    facts_ = head.paragraph({}, Font::Body, Colour::Muted);
    using enum api::NoticeKind;
    feed_.emplace(
        club, page.banner("championship.error"),
        Feed::Triggers{{ChampionshipChanged, GameChanged, Announcement, DisputeChanged}, id});
    const Box mine = page.card({}, {.padding = kGap}).row({.height = 34});
    outlook_ = mine.paragraph({}, Font::Strong);
    outlook_.name("entry.outlook");
    entry_buttons_ = mine.row();
    build_tabs(page.card({}, kGrow));
    feed_->follow(
        [id](const Server& server) {
          return std::tuple(server.call<api::rpc::GetChampionship>({id}),
                            client::fetch_standings(server.connection(), id, client::Rounds::Always,
                                                    server.options()),
                            server.read_all<api::rpc::ListRulings>(
                                {.championship_id = id}, &api::ListRulingsResponse::rulings));
        },
        [this](auto news) {
          auto& [championship, standings, rulings] = news;
          show_championship(std::move(championship));
          show_standings(std::move(standings));
          rulings_ = std::move(rulings);
          show_report(ruling_log_, rulings_table(rulings_, club_.info().time_zone));
        });
  }

  std::string title() const override {
    return championship_.settings.name.empty() ? tr("Championship") : championship_.settings.name;
  }
  std::string help_topic() const override { return "championships"; }

 private:
  void build_tabs(const Box& card) {
    tabs_ = card.tabs("championship.tabs");
    standings_view_.emplace(
        club_, tabs_.add(tr("Standings")),
        StandingsView::Options{
            .name = "standings",
            .empty_text = tr("Nobody has entered yet."),
            .table_of = readable_standings,
            .hint =
                tr("Click a figure to see how it is made up, or a name for the player's profile."),
            .for_players = true});

    crosstable_.emplace(tabs_.add(tr("Crosstable")), "crosstable",
                        tr("Click a round to open the game."));
    crosstable_->table().on_click(
        [this](std::size_t row, std::size_t column) { open_score(row, column); });

    const Box rounds = tabs_.add(tr("Rounds"));
    const Box picker = rounds.row();
    round_ = picker.choice("championship.round", {}, {.width = 260});
    round_.on_change([this] { show_round(); });
    round_times_ = picker.paragraph({}, Font::Body, Colour::Muted);
    seating_ = rounds.table("seating", {});
    seating_.set_empty_text(tr("No round has been drawn yet."));
    seating_.on_click_or_open([this](std::size_t row) { open_seated(row); });
    seating_legend_ = rounds.paragraph({});
    seating_legend_.name("seating.remarks");

    entries_ =
        tabs_.add(tr("Players"))
            .table("entries", {{tr("Name")}, {tr("Club")}, {tr("Pair"), 120}, {tr("Remark")}});
    entries_.set_empty_text(tr("Nobody has entered yet."));
    entries_.on_open([this](std::size_t row) {
      open_profile(club_, championship_.entries.at(row).person.account_id);
    });
    announcements_ = tabs_.add(tr("Announcements")).scrolled();

    ruling_log_ = tabs_.add(tr("Ruling log")).table("championship.rulings", {});
    ruling_log_.set_empty_text(tr("No ruling has been made."));
    ruling_log_.on_open([this](std::size_t row) {
      inform(tr("Ruling"), rulings_.at(row).description + "\n\n" + rulings_.at(row).reason);
    });
  }

  // The rounds come after the number, the name and the points.
  void open_score(std::size_t row, std::size_t column) {
    constexpr std::size_t kFirstRound = 3;
    const api::StandingsRow& player = standings_lines(standings_).at(row)[0];
    if (column < kFirstRound) return open_profile(club_, player.person.account_id);
    const GameId game =
        player.rounds.at(crosstable_order(standings_).at(column - kFirstRound)).game_id;
    if (game != GameId{}) open_table(club_, game);
  }

  void open_seated(std::size_t row) {
    const api::Round& round = championship_.rounds.at(round_.index());
    if (row < round.tables.size() && round.tables[row].game_id != GameId{}) {
      open_table(club_, round.tables[row].game_id);
    }
  }

  void show_championship(api::Championship championship) {
    if (championship == championship_) return;
    const std::size_t rounds_before = championship_.rounds.size();
    championship_ = std::move(championship);
    name_.set(championship_.settings.name);
    std::vector<std::string> facts{settings_caption(championship_.settings),
                                   championship_state_caption(championship_.state)};
    for (const api::Arbiter& arbiter : championship_.arbiters) {
      if (arbiter.chief) facts.push_back(tr("Chief arbiter: {}", arbiter.person.name));
    }
    if (std::string where = venue_and_days_caption(championship_.settings); !where.empty())
      facts.push_back(std::move(where));
    facts_.set(fmt::to_string(fmt::join(facts, " · ")));

    const auto part =
        client::participation(championship_, club_.me().account_id, club_.info().time_zone);
    outlook_.set(part.outlook);
    entry_buttons_.clear();
    add_urgent_entry_buttons(club_, tasks_, entry_buttons_, "entry.", championship_.championship_id,
                             part);
    add_other_entry_buttons(club_, tasks_, entry_buttons_, championship_, part);
    const bool directs =
        std::ranges::any_of(championship_.arbiters,
                            [this](const api::Arbiter& arbiter) { return is_me(arbiter.person); });
    if (club_.direct_championship && (directs || club_.is_administrator())) {
      entry_buttons_.button("championship.direct", tr("&Direct it"),
                            [this] { club_.direct_championship(championship_.championship_id); });
    }

    std::vector<std::string> rounds;
    for (const api::Round& round : championship_.rounds) rounds.push_back(round_caption(round));
    round_.set_options(rounds);
    round_.show(!rounds.empty());
    if (rounds.size() != rounds_before) round_.select(static_cast<int>(rounds.size()) - 1);
    show_round();
    show_entries();
    show_announcements();
  }

  void show_round() {
    if (round_.index() < 0) return seating_.set_rows({});
    const api::Round& round = championship_.rounds.at(round_.index());
    std::string times = round_state_caption(round.state);
    if (round.start_time) times += " · " + tr("Start: {}.", club_.local_time(*round.start_time));
    if (round.cut_off_time)
      times += " " + tr("The round ends at {}.", club_.local_time(*round.cut_off_time));
    round_times_.set(times);
    const auto mine = std::ranges::find_if(round.tables, [this](const api::Table& table) {
      return std::ranges::any_of(table.seats,
                                 [this](const api::Seat& seat) { return is_me(seat.person); });
    });
    const ReportTable seating = readable_seating(round, championship_.settings.game.variant);
    show_report(seating_, seating, index_unless_end(round.tables, mine));
    std::vector<std::string> lines = seating.remarks;
    if (!seating.legend.empty()) lines.push_back(seating.legend);
    seating_legend_.set(fmt::to_string(fmt::join(lines, "\n")));
  }

  void show_entries() {
    std::vector<Row> rows;
    for (const api::Entry& entry : championship_.entries) {
      rows.push_back({{entry.person.name, entry.person.club, entry.pair,
                       entry_remark(entry, championship_.shown_numbers)},
                      entry.withdrawn ? Colour::Muted : Colour::Text,
                      is_me(entry.person)});
    }
    entries_.set_rows(std::move(rows));
  }

  void show_announcements() {
    announcements_.clear();
    std::vector<api::Announcement> newest_first = championship_.announcements;
    std::ranges::sort(newest_first, std::greater(), &api::Announcement::made_time);
    for (const api::Announcement& announcement : newest_first) {
      const Box lines = announcements_.column({.gap = 2, .padding = 4});
      lines.note(announcement.arbiter.name + " · " + club_.local_time(announcement.made_time));
      lines.paragraph(announcement.text);
    }
    if (newest_first.empty()) {
      announcements_.paragraph(tr("The arbiters have announced nothing."), Font::Body,
                               Colour::Muted);
    }
  }

  void show_standings(api::Standings standings) {
    standings_ = std::move(standings);
    standings_view_->update(standings_);
    crosstable_->update(standings_, line_of_player(standings_, club_.me().account_id));
  }

  bool is_me(const api::Person& person) const { return person.account_id == club_.me().account_id; }

  template <typename List, typename Iterator>
  static std::optional<std::size_t> index_unless_end(const List& list, Iterator found) {
    if (found == list.end()) return std::nullopt;
    return found - list.begin();
  }

  Club& club_;
  api::Championship championship_;
  api::Standings standings_;
  std::vector<api::LoggedRuling> rulings_;
  Label name_, facts_, outlook_, round_times_, seating_legend_;
  Box entry_buttons_, announcements_;
  Tabs tabs_;
  Choice round_;
  std::optional<StandingsView> standings_view_;
  std::optional<CrosstableView> crosstable_;
  Table seating_, entries_, ruling_log_;
  Tasks tasks_;
  std::optional<Feed> feed_;
};

}  // namespace

void open_championship(Club& club, ChampionshipId championship) {
  club.open<MemberChampionshipScreen>(fmt::format("championship/{}", raw(championship)),
                                      championship);
}

}  // namespace sakkok::gui
