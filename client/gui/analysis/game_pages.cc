#include "client/gui/analysis/game_pages.h"

#include "base/translate.h"
#include "client/core/diagrams/diagram.h"
#include "client/core/diagrams/game_report.h"
#include "client/gui/paper/preview.h"

namespace sakkok::gui {
namespace {

void print_game(const GameRecord& record) {
  preview_report(tr("Print the game"), [record] { return client::game_report(record); });
}

void save_web_page(const GameRecord& record) {
  const Report report = client::game_report(record);
  if (const auto path = choose_target(report, ExportFormat::Html))
    export_report(report, ExportFormat::Html, *path);
}

void save_picture(const Position& position) {
  Dialog dialog(tr("Save the position as a picture"));
  const std::vector<std::string> kinds{tr("Picture (PNG)"), tr("Drawing, sharp at any size (SVG)")};
  const Choice kind = dialog.body().field(tr("Save the file as")).choice("picture.format", kinds);
  dialog.accept(tr("Save…"), [&] {
    const auto path =
        choose_target(tr("position"), kinds.at(kind.index()), kind.index() == 0 ? ".png" : ".svg");
    if (!path) return;
    client::save_diagram(client::diagram_of(position), *path);
    dialog.close();
  });
  dialog.run();
}

}  // namespace

void add_game_page_commands(Menu& menu, const std::function<GameRecord()>& game,
                            const std::function<Position()>& position,
                            const std::function<bool()>& enabled) {
  menu.commands.insert(
      menu.commands.end(),
      {{tr("P&rint the game…") + "\tCtrl+P", [game] { print_game(game()); }, enabled},
       {tr("Save the game as a &web page…"), [game] { save_web_page(game()); }, enabled},
       {tr("Save the position as a p&icture…"), [position] { save_picture(position()); },
        enabled}});
}

}  // namespace sakkok::gui
