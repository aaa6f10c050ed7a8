#include "client/gui/offline/finished_games_dialog.h"

#include <algorithm>

#include "base/system/files.h"
#include "base/translate.h"
#include "client/core/offline/game_files.h"
#include "client/gui/common/dialog.h"
#include "engine/game/story.h"
#include "engine/rules/names.h"

namespace sakkok::gui {
namespace {

Row row_of_finished_game(const client::FinishedGames::Entry& entry) {
  if (!entry.record) return {{entry.name, "", entry.fault}, Colour::Danger};
  const Game& game = entry.record->game;
  SeatNames names = entry.record->names;
  for (const Army army : kArmies) {
    if (game.occupant(army).is_computer()) names[army] = tr("Computer");
  }
  const auto& result = game.result();
  return {{entry.name, variant_name(game.variant()),
           result ? result_caption(game.variant(), result->seats, names_with_colours(names))
                  : phase_caption(game.phase())}};
}

}  // namespace

std::optional<GameRecord> choose_finished_game() {
  constexpr std::size_t kMostListed = 200;
  const client::FinishedGames shelf(settings_folder());
  std::vector<client::FinishedGames::Entry> entries;
  Dialog dialog(tr("Finished games"), 860);
  const Table table = dialog.body().table(
      "finished", {{tr("Date"), 160}, {tr("Game"), 70}, {tr("Result")}}, {.height = 280});
  table.set_empty_text(tr("No game has been played to its end on this computer yet."));
  dialog.body().note(tr("The latest {0} are listed. All are kept in {1}.", kMostListed,
                        path_to_utf8(shelf.folder())));
  const Action open = [&] {
    const auto& entry = entries.at(table.selected().value_or(0));
    if (!entry.record) throw Error(Cause::BadInput, entry.fault);
    dialog.close();
  };
  const Button review = dialog.accept(tr("Review the game"), open);
  review.enable(false);
  table.on_open([&](std::size_t) { guarded(open, dialog.error().error_handler()); });
  dialog.tasks().run([shelf] { return shelf.latest(kMostListed); },
                     [&](std::vector<client::FinishedGames::Entry> found) {
                       entries = std::move(found);
                       std::vector<Row> rows(entries.size());
                       std::ranges::transform(entries, rows.begin(), row_of_finished_game);
                       table.set_rows(std::move(rows));
                       table.select(0);
                       review.enable(!entries.empty());
                     },
                     dialog.error().error_handler());
  if (!dialog.run()) return std::nullopt;
  return entries.at(table.selected().value_or(0)).record;
}

}  // namespace sakkok::gui
