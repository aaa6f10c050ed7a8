#include "client/gui/club/figure_dialog.h"

#include <algorithm>

#include "base/translate.h"
#include "client/core/exports/fetch.h"
#include "client/core/views/participation.h"
#include "client/gui/common/dialog.h"
#include "documents/captions.h"
#include "proto/settings/round_numbers.h"

namespace sakkok::gui {
namespace {

std::vector<Row> rows_of_figure(const api::Figure& figure, const std::vector<int>& shown_numbers) {
  std::vector<Row> rows;
  rows.reserve(figure.parts.size() + 1);
  for (const api::FigurePart& part : figure.parts) {
    rows.push_back({{part.round == 0 ? "" : std::to_string(shown_round(shown_numbers, part.round)),
                     part.dropped ? tr("{} (not counted)", part.label) : part.label,
                     number_caption(part.value)},
                    part.dropped ? Colour::Muted : Colour::Text});
  }
  rows.push_back({.cells = {"", tr("In all"), number_caption(figure.value)}, .highlighted = true});
  return rows;
}

std::vector<std::string> titles_of(const std::vector<client::OpenedFigure>& figures) {
  std::vector<std::string> titles;
  titles.reserve(figures.size());
  for (const client::OpenedFigure& opened : figures) {
    titles.push_back(opened.title + " = " + number_caption(opened.figure.value));
  }
  return titles;
}

}  // namespace

void explain_figure(Club& club, const api::Standings& standings, std::size_t row,
                    std::string_view column_title) {
  std::vector<client::OpenedFigure> figures = client::figures_of(standings, row);
  const auto chosen = std::ranges::find(figures, column_title, &client::OpenedFigure::title);
  // A double click comes as a click too.
  if (chosen == figures.end() || Dialog::any_open()) return;

  Dialog dialog(standings.rows.at(row).person.name, 560);
  const Choice choice = dialog.body().choice("figure.choice", titles_of(figures));
  const Label meaning = dialog.body().note("");
  const Table parts = dialog.body().table(
      "figure", {{tr("Round"), 60, true}, {tr("Source")}, {tr("Value"), 70, true}},
      {.height = 360});
  const Action show_parts = [&, shown_numbers = standings.shown_numbers] {
    meaning.set(figures.at(choice.index()).meaning);
    parts.set_rows(rows_of_figure(figures.at(choice.index()).figure, shown_numbers));
  };
  choice.select(static_cast<int>(chosen - figures.begin()));
  choice.on_change(show_parts);
  // The table of standings comes without the parts.
  dialog.tasks().run(
      [server = club.server(), id = standings.championship_id, after = standings.after_round,
       player = standings.rows.at(row).person.account_id] {
        return client::fetch_explained_standing(server.connection(), id, player, server.options(),
                                                after);
      },
      [&](const api::Standings& explained) {
        if (explained.rows.empty()) return;
        figures = client::figures_of(explained, 0);
        const int index = choice.index();
        choice.set_options(titles_of(figures));
        choice.select(std::min(index, static_cast<int>(figures.size()) - 1));
        show_parts();
      },
      dialog.error().error_handler());
  show_parts();
  dialog.run();
}

}  // namespace sakkok::gui
