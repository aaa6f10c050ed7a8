#include "client/cli/game_text.h"

#include <utility>

#include "base/translate.h"
#include "client/cli/captions.h"
#include "client/cli/terminal.h"
#include "client/cli/text_board.h"
#include "client/core/views/game_captions.h"
#include "engine/game/describe.h"
#include "engine/rules/names.h"
#include "engine/rules/notation.h"

namespace sakkok::cli {

std::string game_title(const api::GameSummary& summary) {
  return tr("Game {0}: {1} ({2})", raw(summary.game_id), occasion_caption(summary),
            caption(summary.settings));
}

std::string chat_text(const api::ChatLine& line) {
  std::string channel = tr("table");
  if (line.channel == api::ChatChannel::Partners) channel = tr("partners");
  if (line.channel == api::ChatChannel::Spectators) channel = tr("spectators");
  return fmt::format("[{}] {}: {}", channel, line.author.name, line.text);
}

void print_position(const Game& game, const PerArmy<std::string>& names, Instant now) {
  print(text_board(game.position()));
  const bool has_clocks = game.setup().time_control.kind != ClockKind::None;
  TextTable table;
  for (const Army player : kArmies) {
    const bool is_playing = game.is_playing(player);
    table.add({!game.is_over() && game.player_to_move() == player ? ">" : "",
               fmt::format("{} ({})", army_name(player), army_letter(player)), names[player],
               has_clocks && is_playing ? clock_caption(game.time_left(player, now)) : "",
               exit_caption(game.exit_of(player))});
  }
  table.print();
  print(describe_state(game, now));
}

PerArmy<std::string> player_names(const api::GameSummary& summary) {
  PerArmy<std::string> names;
  for (const api::Seat& seat : summary.seats) names[seat.army] = person_caption(seat.person);
  return names;
}

void print_moves(const Game& game) {
  TextTable table({"#", army_name(Army::Red), army_name(Army::White), army_name(Army::Green),
                   army_name(Army::Dark)});
  std::vector<std::string> row;
  int number = 0;
  for (const PlayedMove& played : game.moves()) {
    ++number;
    if (row.empty()) row = {std::to_string(number), "", "", "", ""};
    row[1 + index_of(played.army)] = move_text(game.variant(), played.move);
    if (played.army == Army::Dark || number == game.move_count()) table.add(std::exchange(row, {}));
  }
  table.print();
}

}  // namespace sakkok::cli
