#include "client/gui/club/feed.h"
#include "client/gui/club/lobby/lobby.h"
#include "client/gui/club/lobby/season_view.h"
#include "client/gui/club/places.h"
#include "documents/captions.h"

namespace sakkok::gui {
namespace {

std::string my_part_caption(const api::ChampionshipSummary& summary) {
  if (summary.i_play) return tr("Player");
  if (summary.i_arbitrate) return tr("Arbiter");
  const bool may_join =
      summary.settings.open_sign_up && summary.state != api::ChampionshipState::Finished;
  return may_join ? tr("May sign up") : "";
}

class ChampionshipsScreen final : public Screen {
 public:
  ChampionshipsScreen(Club& club, Box box) : club_(club) {
    const Box page = box.page();
    page.title(title());
    feed_.emplace(club, page.banner("championships.error"),
                  Feed::Triggers{{api::NoticeKind::ChampionshipChanged}});
    const Tabs tabs = page.card({}, kGrow).tabs("championships.tabs");
    table_ = tabs.add(tr("Championships"))
                 .table("championships", {{tr("Name")},
                                          {tr("Game"), 280, false, true},
                                          {tr("Players"), 60, true},
                                          {tr("Rounds played"), 60, true},
                                          {tr("State"), 150},
                                          {tr("You"), 110}});
    table_.set_empty_text(tr("The club has no championship yet."));
    table_.on_click_or_open([this](std::size_t row) { open(row); });
    seasons_.emplace(club, tabs.add(tr("Seasons")), tr("The club has no season yet."));
    feed_->follow(
        [](const Server& server) {
          return server.read_all<api::rpc::ListChampionships>(
              {}, &api::ListChampionshipsResponse::championships);
        },
        [this](std::vector<api::ChampionshipSummary> listed) { show(std::move(listed)); });
  }

  std::string title() const override { return tr("Championships"); }
  std::string help_topic() const override { return "championships"; }

 private:
  void open(std::size_t row) { open_championship(club_, listed_.at(row).championship_id); }

  void show(std::vector<api::ChampionshipSummary> listed) {
    listed_ = std::move(listed);
    std::vector<Row> rows;
    for (const api::ChampionshipSummary& summary : listed_) {
      const bool is_over = summary.state == api::ChampionshipState::Finished;
      rows.push_back({{summary.settings.name, settings_caption(summary.settings),
                       std::to_string(summary.players), std::to_string(summary.rounds_finished),
                       championship_state_caption(summary.state), my_part_caption(summary)},
                      is_over ? Colour::Muted : Colour::Text,
                      summary.i_play && !is_over});
    }
    table_.set_rows(std::move(rows));
  }

  Club& club_;
  std::vector<api::ChampionshipSummary> listed_;
  Table table_;
  std::optional<Feed> feed_;
  std::optional<SeasonView> seasons_;
};

}  // namespace

ScreenFactory championships_screen(Club& club) { return club.factory<ChampionshipsScreen>(); }

}  // namespace sakkok::gui
