#include <fmt/format.h>

#include "base/translate.h"
#include "client/core/offline/game_files.h"
#include "client/gui/analysis/analysis.h"
#include "client/gui/common/dialog.h"
#include "engine/rules/names.h"
#include "engine/rules/notation.h"

namespace sakkok::gui {
namespace {

std::string game_file_filter() { return tr("Games") + " (*.sakk)|*.sakk;*.SAKK"; }

}  // namespace

std::optional<GameRecord> choose_game() {
  const auto file = choose_file_to_open(tr("Open a game"), game_file_filter());
  return file ? choose_game_in(*file) : std::nullopt;
}

std::optional<GameRecord> choose_game_in(const std::filesystem::path& file) {
  const std::vector<GameRecord> records = client::load_games(file);
  if (records.size() == 1) return records.front();

  Dialog dialog(tr("Choose a game"), 720);
  const Table table = dialog.body().table(
      "games", {{"#", 50, true}, {tr("Game"), 80}, {tr("Players")}}, {.height = 360});
  std::vector<Row> rows;
  rows.reserve(records.size());
  for (const GameRecord& record : records) {
    rows.push_back({{std::to_string(rows.size() + 1), variant_name(record.game.variant()),
                     fmt::format("{}", fmt::join(record.names, ", "))}});
  }
  table.set_rows(std::move(rows));
  table.select(0);
  table.on_open([&](std::size_t) { dialog.close(); });
  dialog.accept(tr("Open a game"));
  if (!dialog.run()) return std::nullopt;
  return records.at(table.selected().value_or(0));
}

bool save_game_as(const GameRecord& record) {
  const auto file =
      choose_file_to_save(tr("Save the game"), game_file_filter(),
                          fmt::format("{}.sakk", variant_text(record.game.variant())));
  if (!file) return false;
  client::save_game(*file, record);
  return true;
}

}  // namespace sakkok::gui
