#include "client/gui/club/standings_view.h"

#include "client/core/exports/fetch.h"
#include "client/gui/club/figure_dialog.h"
#include "client/gui/club/places.h"
#include "client/gui/club/report_view.h"
#include "documents/ranking_tables.h"
#include "documents/readable_tables.h"

namespace sakkok::gui {
namespace {

std::size_t first_row_of(const api::Standings& standings, std::size_t line) {
  return standings_lines(standings).at(line).data() - standings.rows.data();
}

}  // namespace

StandingsView::StandingsView(Club& club, Box box, Options options)
    : club_(club),
      options_(std::move(options)),
      top_(box.row()),
      view_choice_(top_.choice(options_.name + ".view", {}, {.width = 220})),
      after_choice_(top_.choice(options_.name + ".after", {}, {.width = 200})),
      errors_(box.banner(options_.name + ".error")),
      missing_(box.banner(options_.name + ".missing")),
      table_(box.table(options_.name, {})),
      legend_(box.note("")),
      feed_(club, errors_, {{api::NoticeKind::AccountsChanged}}) {
  legend_.name(options_.name + ".legend");
  view_choice_.on_change([this] {
    view_ = views_.at(view_choice_.index());
    follow_choices();
  });
  after_choice_.on_change([this] {
    after_round_ = after_choice_.index() == 0 ? 0 : present_.rounds.at(after_choice_.index() - 1);
    follow_choices();
  });
  table_.on_click([this](std::size_t row, std::size_t column) { open_cell(row, column); });
  table_.on_open([this](std::size_t row) { open_row(row); });
}

void StandingsView::update(api::Standings standings) {
  present_ = std::move(standings);
  const auto before = std::pair(view_, after_round_);
  offer_choices();
  if (shows_the_present_standings() || before != std::pair(view_, after_round_))
    return follow_choices();
  feed_.refresh();
}

Report StandingsView::report(const api::Championship& championship) const {
  ChampionshipData data = shown_;
  data.championship = championship;
  return make_report(data, shown_kind_);
}

// A category that is gone, or a round that is annulled, gives way to the first choice.
void StandingsView::offer_choices() {
  const api::PrizeSettings prizes = present_.settings.prizes.value_or(api::PrizeSettings());
  views_ = {{ReportKind::Standings}, {ReportKind::Teams}, {ReportKind::Prizes}};
  std::vector<std::string> texts{tr("All players"), tr("Clubs"), tr("Prize list")};
  for (const api::Category& category : prizes.categories) {
    views_.push_back({ReportKind::Categories, category.name});
    texts.push_back(category.name);
  }
  if (std::ranges::count(views_, view_) == 0) view_ = {};
  view_choice_.set_options(texts);
  view_choice_.select(static_cast<int>(std::ranges::find(views_, view_) - views_.begin()));

  const std::vector<int>& rounds = present_.rounds;
  texts = {tr("As they stand now")};
  for (const int round : rounds) texts.push_back(after_round_caption(present_, round));
  const auto chosen = std::ranges::find(rounds, after_round_);
  if (chosen == rounds.end() || rounds.size() < 2) after_round_ = 0;
  after_choice_.set_options(texts);
  after_choice_.select(after_round_ == 0 ? 0 : 1 + static_cast<int>(chosen - rounds.begin()));
  after_choice_.show(rounds.size() > 1);
}

void StandingsView::follow_choices() {
  if (shows_the_present_standings()) {
    // The screen reads those anyway. This drops what is still being read for another choice.
    feed_.follow([](const Server&) { return api::Done(); }, [](api::Done) {});
    return show({.standings = present_});
  }
  feed_.follow(
      [id = present_.championship_id, view = view_, after = after_round_](const Server& server) {
        ChampionshipData data;
        if (view.kind == ReportKind::Standings) {
          data.standings = client::fetch_standings(
              server.connection(), id, client::Rounds::OnlyIfNeeded, server.options(), after);
          return data;
        }
        data.rankings = server.call<api::rpc::GetRankings>({id, after});
        data.standings = data.rankings.standings;
        std::erase_if(data.rankings.categories, [&](const api::CategoryRanking& ranking) {
          return ranking.category.name != view.category;
        });
        return data;
      },
      [this](ChampionshipData data) { show(std::move(data)); });
}

void StandingsView::show(ChampionshipData data) {
  shown_ = std::move(data);
  shown_kind_ = view_.kind;
  const ReportTable table = shown_table();
  show_report(table_, table,
              options_.for_players ? line_of_player(shown_.standings, club_.me().account_id)
                                   : std::nullopt);
  legend_.set(shown_kind_ == ReportKind::Standings ? options_.hint : table.legend);
  missing_.set(shown_kind_ == ReportKind::Teams ? "" : missing_facts_warning(shown_.rankings),
               Tone::Warning);
  table_.set_empty_text(shown_kind_ == ReportKind::Teams    ? tr("No player has a club.")
                        : shown_kind_ == ReportKind::Prizes ? tr("This championship has no prizes.")
                        : shown_kind_ == ReportKind::Categories ? tr("Nobody is in this category.")
                                                                : options_.empty_text);
}

ReportTable StandingsView::shown_table() const {
  if (shown_kind_ == ReportKind::Standings) return options_.table_of(shown_.standings);
  if (shown_kind_ == ReportKind::Teams) return teams_table(shown_.rankings);
  if (shown_kind_ == ReportKind::Prizes) return prizes_table(shown_.rankings);
  // The choice above it names the category.
  ReportTable table = categories_table(shown_.rankings);
  table.columns.erase(table.columns.begin());
  for (std::vector<ReportCell>& cells : table.rows) cells.erase(cells.begin());
  return table;
}

void StandingsView::open_cell(std::size_t row, std::size_t column) const {
  constexpr std::size_t kNameColumn = 1;
  if (shown_kind_ != ReportKind::Standings) return;
  if (options_.for_players && column == kNameColumn) return open_row(row);
  explain_figure(club_, shown_.standings, first_row_of(shown_.standings, row),
                 table_.column_title(column));
}

void StandingsView::open_row(std::size_t row) const {
  if (shown_kind_ != ReportKind::Standings) return;
  if (options_.for_players)
    return open_profile(club_, standings_lines(shown_.standings).at(row)[0].person.account_id);
  explain_figure(club_, shown_.standings, first_row_of(shown_.standings, row), tr("Points"));
}

}  // namespace sakkok::gui
