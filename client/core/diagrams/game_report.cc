#include "client/core/diagrams/game_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/error.h"
#include "base/translate.h"
#include "client/core/diagrams/diagram.h"
#include "documents/lists.h"
#include "documents/readable_tables.h"
#include "engine/game/describe.h"
#include "engine/rules/explain.h"
#include "engine/rules/names.h"
#include "engine/rules/notation.h"

namespace sakkok::client {
namespace {

std::string tag_of(const GameRecord& record, const std::string& name) {
  const auto found = record.tags.find(name);
  return found == record.tags.end() ? "" : found->second;
}

// A game from an edited position may begin in any column.
int slot_of_move(const Game& game, int move) { return move + index_of(game.moves().front().army); }

std::vector<std::string> game_facts(const GameRecord& record) {
  const Game& game = record.game;
  std::vector<std::string> facts{variant_name(game.variant()),
                                 time_control_caption(game.setup().time_control)};
  if (!tag_of(record, "Round").empty() && !tag_of(record, "Table").empty()) {
    facts.push_back(
        tr("{0}, table {1}", tr("Round {}", tag_of(record, "Round")), tag_of(record, "Table")));
  }
  facts.push_back(tag_of(record, "Date"));
  std::erase(facts, "");
  const auto& result = game.result();
  return {fmt::to_string(fmt::join(facts, " · ")), result && game.phase() == Phase::Finished
                                                       ? ending_caption(result->ending)
                                                       : phase_caption(game.phase())};
}

ReportTable players_of(const GameRecord& record) {
  const Game& game = record.game;
  ReportTable table{
      .key = "players",
      .title = tr("Players"),
      .columns = {{"army", tr("Army")}, {"name", tr("Name")}, {"result", tr("Result")}}};
  for (const Army army : kArmies) {
    const auto& result = game.result();
    const int place =
        shown_place(game.variant(), result ? result->seats[army].place : game.place_of(army));
    std::vector<std::string> outcome{place == 0 ? "" : tr("place {}", place),
                                     exit_caption(game.exit_of(army))};
    std::erase(outcome, "");
    table.rows.push_back({SeatCell{.army = army, .text = army_name(army)}, record.names[army],
                          fmt::to_string(fmt::join(outcome, " · "))});
  }
  return table;
}

ReportTable moves_of(const Game& game, const std::vector<Position>& positions) {
  ReportTable table{
      .key = "moves", .title = tr("The moves"), .columns = {{"number", "#", ColumnRole::Number}}};
  for (const Army army : kArmies)
    table.columns.push_back(
        {std::string(army_text(army)), army_name(army), ColumnRole::Text, army});
  for (int move = 0; move < game.move_count(); ++move) {
    const std::size_t slot = slot_of_move(game, move);
    if (slot / kArmies.size() == table.rows.size()) {
      table.rows.emplace_back(table.columns.size());
      table.rows.back()[0] = static_cast<double>(table.rows.size());
    }
    table.rows.back()[1 + slot % kArmies.size()] =
        move_caption(positions[move], game.moves()[move].move);
  }
  return table;
}

// The end, an unusual start, each king's fall, and then the middle of the longest stretch without
// one. Each is the number of moves played.
std::set<int> moments_of(const Game& game, const std::vector<Position>& positions) {
  constexpr std::size_t kMostDiagrams = 6;
  constexpr int kShortestStretch = 24;
  std::set<int> moments{game.move_count()};
  if (positions.front() != Position::start(game.variant())) moments.insert(0);
  for (int move = 0; move < game.move_count(); ++move) {
    const auto loses_king = [&](Army army) {
      return positions[move].king_of(army) && !positions[move + 1].king_of(army);
    };
    if (std::ranges::any_of(kArmies, loses_king)) moments.insert(move + 1);
  }
  while (moments.size() < kMostDiagrams) {
    int longest = 0;
    int middle = 0;
    for (int before = 0; const int moment : moments) {
      if (moment - before > longest) {
        longest = moment - before;
        middle = before + longest / 2;
      }
      before = moment;
    }
    if (longest < kShortestStretch) break;
    moments.insert(middle);
  }
  return moments;
}

}  // namespace

Report game_report(const GameRecord& record) {
  const Game& game = record.game;
  const std::vector<Position> positions = game.positions();
  Illustrations diagrams;
  for (const int moves : moments_of(game, positions)) {
    std::string caption = tr("Start position");
    std::optional<Move> last;
    if (moves > 0) {
      const PlayedMove& played = game.moves()[moves - 1];
      last = played.move;
      caption = tr("After move {0}: {1}, {2}", slot_of_move(game, moves - 1) / kArmies.size() + 1,
                   army_name(played.army), move_caption(positions[moves - 1], played.move));
    }
    diagrams.items.push_back(
        {caption, std::make_shared<drawing::Page>(diagram_of(positions[moves], last))});
  }
  const std::string event = tag_of(record, "Event");
  Report report{.title = event.empty() ? tr("A game of {}", variant_name(game.variant())) : event,
                .facts = game_facts(record),
                .tables = {moves_of(game, positions), players_of(record)}};
  report.parts = {without_empty_columns(report.tables[1]), diagrams, report.tables[0]};
  return report;
}

drawing::Page diagram_after(const Game& game, int moves) {
  if (moves < 0 || moves > game.move_count()) {
    throw Error(Cause::BadInput,
                tr("The moves played must be from 0 to {} in this game.", game.move_count()));
  }
  return diagram_of(game.positions().at(moves),
                    moves == 0 ? std::nullopt : std::optional(game.moves()[moves - 1].move));
}

}  // namespace sakkok::client
