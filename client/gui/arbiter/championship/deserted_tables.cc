#include "client/gui/arbiter/championship/deserted_tables.h"

#include <fmt/format.h>

#include "api/rounds.h"

namespace sakkok::gui {

template <typename Rpc>
void DesertedTables::change_each(typename Rpc::Request request) {
  request.round = round_;
  for (const int table : tables_) {
    request.table = table;
    directed_.change<Rpc>(request);
  }
}

DesertedTables::DesertedTables(OpenChampionship& directed, Box page)
    : directed_(directed), bar_(page.row({.padding = kGap})) {
  constexpr std::chrono::minutes kLonger{10};
  bar_.set_background(Colour::WarningTint);
  text_ = bar_.paragraph("", Font::Strong);
  text_.name("deserted");
  bar_.button("deserted.wooden", tr("To a wooden board"),
              [this] { change_each<api::rpc::MoveTable>({.over_the_board = true}); });
  bar_.button("deserted.wait", tr("Wait {} minutes longer", kLonger.count()),
              [this, kLonger] { change_each<api::rpc::WaitLonger>({.more_ms = kLonger}); });
  bar_.show(false);
}

void DesertedTables::update() {
  tables_.clear();
  for (const api::Round& round : directed_.championship().rounds) {
    for (const api::Table& table : round.tables) {
      if (!table.deserted) continue;
      round_ = round.number;
      tables_.push_back(table.number);
    }
  }
  text_.set(tr("Too few have come to these online tables, which will soon be forfeited: {}.",
               fmt::to_string(fmt::join(tables_, ", "))));
  bar_.show(!tables_.empty());
}

}  // namespace sakkok::gui
