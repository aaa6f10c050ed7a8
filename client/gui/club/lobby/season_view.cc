#include "client/gui/club/lobby/season_view.h"

#include "client/gui/club/report_view.h"
#include "documents/season_table.h"

namespace sakkok::gui {

SeasonView::SeasonView(Club& club, Box box, std::string empty_text, Action changed)
    : club_(club),
      empty_text_(std::move(empty_text)),
      changed_(std::move(changed)),
      errors_(box.banner("seasons.error")),
      top_(box.row()),
      choice_(top_.choice("seasons.choice", {}, {.width = 240})),
      table_(box.table("seasons.table", {})),
      legend_(box.note("")),
      feed_(club, errors_,
            {{api::NoticeKind::ChampionshipChanged, api::NoticeKind::AccountsChanged}}) {
  legend_.name("seasons.legend");
  choice_.show(false);
  choice_.on_change([this] { turn_to(seasons_.at(choice_.index()).season_id); });
  turn_to({});
}

void SeasonView::turn_to(SeasonId wanted) {
  feed_.follow(
      [wanted](const Server& server) {
        Reading reading{server.call<api::rpc::ListSeasons>().seasons};
        if (reading.seasons.empty()) return reading;
        const bool is_listed =
            std::ranges::count(reading.seasons, wanted, &api::Season::season_id) > 0;
        reading.standings = server.call<api::rpc::GetSeasonStandings>(
            {is_listed ? wanted : reading.seasons.front().season_id});
        return reading;
      },
      [this](Reading reading) { show(std::move(reading)); });
}

void SeasonView::show(Reading reading) {
  seasons_ = std::move(reading.seasons);
  standings_ = std::move(reading.standings);
  std::vector<std::string> names(seasons_.size());
  std::ranges::transform(seasons_, names.begin(), &api::Season::name);
  choice_.set_options(names);
  choice_.show(!names.empty());
  table_.set_empty_text(standings_ ? tr("Nobody has played in this season yet. A championship "
                                        "joins a season in its settings.")
                                   : empty_text_);
  if (standings_) {
    const auto chosen =
        std::ranges::find(seasons_, standings_->season.season_id, &api::Season::season_id);
    choice_.select(static_cast<int>(chosen - seasons_.begin()));
    const std::vector<api::SeasonRow>& rows = standings_->rows;
    const auto mine = std::ranges::find(rows, club_.me().account_id, [](const api::SeasonRow& row) {
      return row.person.account_id;
    });
    const ReportTable table = season_table(*standings_, DroppedResults::InBrackets);
    show_report(
        table_, table,
        mine == rows.end() ? std::nullopt : std::optional<std::size_t>(mine - rows.begin()));
    legend_.set(table.legend);
  } else {
    table_.set_rows({});
    legend_.set("");
  }
  if (changed_) changed_();
}

}  // namespace sakkok::gui
