#include "client/gui/arbiter/arbiter.h"
#include "client/gui/arbiter/club/screens.h"
#include "client/gui/arbiter/dialogs/dialogs.h"
#include "client/gui/arbiter/dialogs/fields.h"
#include "client/gui/arbiter/keyed_table.h"
#include "client/gui/arbiter/papers/papers.h"
#include "client/gui/club/feed.h"
#include "client/gui/club/report_view.h"
#include "documents/captions.h"
#include "engine/rules/names.h"

namespace sakkok::gui {
namespace {

class SeasonsPage {
 public:
  SeasonsPage(Club& club, Box box)
      : club_(club),
        errors_(box.banner("seasons.error")),
        list_feed_(club, errors_, {.period = std::chrono::minutes(1)}),
        table_feed_(club, errors_, {{api::NoticeKind::ChampionshipChanged}}) {
    const Box top = box.row();
    choice_ = top.choice("seasons.choice", {}, {.width = 300});
    choice_.on_change([this] { follow_choice(); });
    top.button("seasons.new", tr("New season…"), [this] { create(); });
    top.stretch();
    print_ = top.button("seasons.print", tr("Print…"), [this] { print_report(report_); });
    export_ = top.button("seasons.export", tr("Export…"),
                         [this] { export_one_report(club_, Report(report_)); });
    table_ = box.table("seasons.table", {});
    table_.set_empty_text(
        tr("A season adds up the points of several championships. Create one "
           "here, and choose it in each championship's settings."));
    for (const Button& button : {print_, export_}) button.enable(false);
    list_feed_.follow(
        [](const Server& server) { return server.call<api::rpc::ListSeasons>(); },
        [this](api::ListSeasonsResponse answer) { offer(std::move(answer.seasons)); });
  }

 private:
  void offer(std::vector<api::Season> seasons) {
    choice_.show(!seasons.empty());
    if (seasons == seasons_) return;
    seasons_ = std::move(seasons);
    std::vector<std::string> names(seasons_.size());
    std::ranges::transform(seasons_, names.begin(), &api::Season::name);
    choice_.set_options(names);
    const auto newest = std::ranges::max_element(seasons_, {}, &api::Season::season_id);
    choice_.select(static_cast<int>(newest - seasons_.begin()));
    follow_choice();
  }

  void follow_choice() {
    if (choice_.index() < 0) return;
    table_feed_.follow(
        [id = seasons_.at(choice_.index()).season_id](const Server& server) {
          return server.call<api::rpc::GetSeasonStandings>({id});
        },
        [this](const api::SeasonStandings& season) {
          report_ = season_report(season);
          show_report(table_, report_.tables.front());
          for (const Button& button : {print_, export_}) button.enable(!season.rows.empty());
        });
  }

  void create() {
    Dialog dialog(tr("New season"));
    const TextField name = text_line(dialog.body(), "season.name", tr("Name"));
    name.focus();
    dialog.accept(tr("Create"),
                  [&] { club_.submit<api::rpc::CreateSeason>(dialog, {.name = name.trimmed()}); });
    if (dialog.run()) list_feed_.refresh();
  }

  Club& club_;
  Banner errors_;
  Feed list_feed_;
  Feed table_feed_;
  std::vector<api::Season> seasons_;
  Report report_;
  Choice choice_;
  Button print_;
  Button export_;
  Table table_;
};

class DirectingScreen final : public Screen {
 public:
  DirectingScreen(Club& club, Box box)
      : club_(club),
        page_(box.page()),
        feed_(club, page_.banner("directing.error"), {{api::NoticeKind::ChampionshipChanged}}) {
    const Box top = page_.row();
    top.title(title());
    top.primary_button("directing.new", tr("New championship…"),
                       [this] { create_championship(club_); });
    const Tabs tabs = page_.tabs("directing.tabs");
    build_list(tabs.add(tr("Championships")));
    seasons_.emplace(club, tabs.add(tr("Seasons")));
    feed_.follow(
        [](const Server& server) {
          return server.read_all<api::rpc::ListChampionships>(
              {}, &api::ListChampionshipsResponse::championships);
        },
        [this](std::vector<api::ChampionshipSummary> all) { list_.set(std::move(all), row_of); });
  }

  std::string title() const override { return tr("Directing"); }
  std::string help_topic() const override { return "arbiter"; }

 private:
  void build_list(Box box) {
    list_ = {box.table("directing", {{tr("Name")},
                                     {tr_in("variant", "Game"), 70},
                                     {tr_in("championship", "Format"), 280},
                                     {tr("Players"), 80, true},
                                     {tr("Rounds"), 90, true},
                                     {tr("Status"), 140}}),
             [](const api::ChampionshipSummary& each) { return raw(each.championship_id); }};
    list_->set_empty_text(
        tr("There is no championship yet. Press New championship to set one up."));
    list_->on_click([this](std::size_t row, std::size_t) { open(row); });
    list_->on_open([this](std::size_t row) { open(row); });
    box.note(tr("Click a championship to direct it. Those in bold have you as an arbiter."));
  }

  void open(std::size_t row) { direct_championship(club_, list_.items().at(row).championship_id); }

  static Row row_of(const api::ChampionshipSummary& each) {
    const api::ChampionshipSettings& settings = each.settings;
    return {.cells = {settings.name, variant_name(settings.game.variant),
                      format_caption(settings.format), std::to_string(each.players),
                      fmt::format("{} / {}", each.rounds_finished,
                                  settings.rounds + raw(settings.finals)),
                      championship_state_caption(each.state)},
            .colour = each.state == api::ChampionshipState::Finished ? Colour::Muted : Colour::Text,
            .highlighted = each.i_arbitrate};
  }

  Club& club_;
  Box page_;
  Feed feed_;
  KeyedTable<api::ChampionshipSummary> list_;
  std::optional<SeasonsPage> seasons_;
};

}  // namespace

ScreenFactory directing_screen(Club& club) { return club.factory<DirectingScreen>(); }

}  // namespace sakkok::gui
