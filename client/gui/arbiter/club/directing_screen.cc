#include "client/gui/arbiter/arbiter.h"
#include "client/gui/arbiter/club/screens.h"
#include "client/gui/arbiter/club/seasons_page.h"
#include "client/gui/arbiter/dialogs/dialogs.h"
#include "client/gui/arbiter/dialogs/fields.h"
#include "client/gui/arbiter/keyed_table.h"
#include "client/gui/club/feed.h"
#include "documents/captions.h"
#include "engine/rules/names.h"

namespace sakkok::gui {
namespace {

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
    follow_list();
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

    list_->on_click_or_open([this](std::size_t row) { open(row); });
    const Box below = box.row();
    below.note(tr("Click a championship to direct it. Those in bold have you as an arbiter."));
    removed_ = below.check_box("directing.removed", tr("Show the removed ones"));
    removed_.on_change([this] { follow_list(); });
  }

  void follow_list() {
    list_->set_empty_text(
        removed_.value()
            ? tr("No championship is removed.")
            : tr("There is no championship yet. Press New championship to set one up."));
    feed_.follow(
        [removed = removed_.value()](const Server& server) {
          return server.read_all<api::rpc::ListChampionships>(
              {.removed = removed}, &api::ListChampionshipsResponse::championships);
        },
        [this](std::vector<api::ChampionshipSummary> all) { list_.set(std::move(all), row_of); });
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
  CheckBox removed_;
  std::optional<SeasonsPage> seasons_;
};

}  // namespace

ScreenFactory directing_screen(Club& club) { return club.factory<DirectingScreen>(); }

}  // namespace sakkok::gui
