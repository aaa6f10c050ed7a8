#include "client/gui/club/lobby/record_panel.h"

#include "client/core/views/record_view.h"
#include "client/gui/club/places.h"

namespace sakkok::gui {

RecordPanel::RecordPanel(Club& club, const Box& figures, const Box& opponents)
    : games_(figures.paragraph({}, Font::Strong)),
      places_(figures.paragraph({})),
      colours_(figures.paragraph({})),
      opponents_(opponents.table("profile.opponents", {{tr("Head to head")},
                                                       {tr("Ahead"), 40, true},
                                                       {tr("Even"), 40, true},
                                                       {tr("Behind"), 40, true}})) {
  games_.name("profile.kings");
  places_.name("profile.places");
  colours_.name("profile.colours");
  opponents_.set_empty_text(tr("No game against another member yet."));
  opponents_.on_open([this, &club](std::size_t row) {
    open_profile(club, record_.opponents.at(row).opponent.account_id);
  });
}

void RecordPanel::show(api::VariantRecord record) {
  record_ = std::move(record);
  games_.set(tr("Games, with the friendly ones: {0} · Kings taken: {1}", record_.games,
                record_.kings_captured));
  places_.set(client::places_caption(record_));
  colours_.set(tr("Wins by colour – {}", client::wins_by_colour_caption(record_)));
  for (const Label& label : {places_, colours_}) label.show(record_.games > 0);
  std::vector<Row> rows;
  rows.reserve(record_.opponents.size());
  for (const auto& [opponent, ahead, level, behind] : record_.opponents)
    rows.push_back(
        {{opponent.name, std::to_string(ahead), std::to_string(level), std::to_string(behind)}});
  opponents_.set_rows(std::move(rows));
}

}  // namespace sakkok::gui
