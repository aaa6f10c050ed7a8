#include "client/gui/arbiter/club/seasons_page.h"

#include "client/core/directing/typed_numbers.h"
#include "client/gui/arbiter/dialogs/fields.h"
#include "client/gui/arbiter/papers/papers.h"

namespace sakkok::gui {

SeasonsPage::SeasonsPage(Club& club, Box box)
    : club_(club),
      view_(club, box,
            tr("A season adds up the points of several championships. Create one "
               "here, and choose it in each championship's settings."),
            [this] { show_buttons(); }),
      removed_feed_(club, view_.errors(), {{api::NoticeKind::ChampionshipChanged}}) {
  const Box top = view_.top();
  top.button("seasons.new", tr("New season…"), [this] { edit({}); });
  edit_ = top.button("seasons.edit", tr("Settings…"), [this] { edit(view_.standings()->season); });
  remove_ = top.button("seasons.remove", tr("Remove…"), [this] { remove(); });
  bring_back_ = top.button("seasons.bring_back", tr("Bring back…"), [this] { bring_back(); });
  top.stretch();
  print_ = top.button("seasons.print", tr("Print…"), [this] {
    print_report(club_, season_report(*view_.standings(), club_.info().name));
  });
  export_ = top.button("seasons.export", tr("Export…"), [this] {
    export_one_report(club_, season_report(*view_.standings(), club_.info().name));
  });
  show_buttons();
  removed_feed_.follow(
      [](const Server& server) { return server.call<api::rpc::ListSeasons>({.removed = true}); },
      [this](api::ListSeasonsResponse answer) {
        removed_ = std::move(answer.seasons);
        show_buttons();
      });
}

void SeasonsPage::show_buttons() const {
  const std::optional<api::SeasonStandings>& standings = view_.standings();
  for (const Button& button : {edit_, remove_}) button.show(standings.has_value());
  for (const Button& button : {print_, export_})
    button.enable(standings && !standings->rows.empty());
  bring_back_.show(!removed_.empty());
}

void SeasonsPage::edit(api::Season season) {
  const bool is_new = season.season_id == SeasonId{};
  Dialog dialog(is_new ? tr("New season") : season.name, 600);
  const Box form = dialog.body();
  const TextField name = text_line(form, "season.name", tr("Name"), season.name);
  const TextField best = text_line(form, "season.best", tr("Best results that count"),
                                   client::limit_text(season.rules.best_events));
  const TextField least = text_line(form, "season.least", tr("Championships needed for a rank"),
                                    client::limit_text(season.rules.least_events));
  const TextField points = text_line(form, "season.rank_points", tr("Points by final rank"),
                                     client::number_list_text(season.rules.rank_points));
  form.note(
      tr("Left empty, all results count, everyone gets a rank, and the points that were scored are "
         "added up. Write points by final rank from the winner down: 10 8 6 5."));
  name.focus();
  dialog.accept(is_new ? tr("Create") : tr("Save"), [&] {
    season.name = name.trimmed();
    season.rules = {client::parse_limit(best.value(), tr("Best results that count")),
                    client::parse_limit(least.value(), tr("Championships needed for a rank")),
                    client::parse_number_list(points.value(), tr("Points by final rank"))};
    const auto turn_to_it = [this](const api::Season& saved) { view_.turn_to(saved.season_id); };
    if (is_new) {
      club_.submit<api::rpc::CreateSeason>(dialog, {.name = season.name, .rules = season.rules},
                                           turn_to_it);
    } else {
      club_.submit<api::rpc::UpdateSeason>(
          dialog, {.season_id = season.season_id, .name = season.name, .rules = season.rules},
          turn_to_it);
    }
  });
  dialog.run();
}

void SeasonsPage::remove() {
  const api::Season season = view_.standings()->season;
  if (!confirm(
          season.name,
          tr("Remove this season? Its championships stay as they are, and you can bring it back."),
          tr("Remove")))
    return;
  club_.call<api::rpc::RemoveSeason>(tasks_, {.season_id = season.season_id});
}

void SeasonsPage::bring_back() {
  const std::vector<api::Season> removed = removed_;
  std::vector<std::string> names(removed.size());
  std::ranges::transform(removed, names.begin(), &api::Season::name);
  Dialog dialog(tr("Removed seasons"));
  const Choice choice = dialog.body().choice("season.removed", names);
  dialog.accept(tr("Bring back"), [&] {
    const SeasonId id = removed.at(choice.index()).season_id;
    club_.submit<api::rpc::RemoveSeason>(dialog, {.season_id = id, .bring_back = true},
                                         [this, id](const api::Done&) { view_.turn_to(id); });
  });
  dialog.run();
}

}  // namespace sakkok::gui
