#include <fmt/format.h>

#include "base/translate.h"
#include "client/cli/context.h"
#include "client/cli/terminal.h"
#include "client/core/views/fair_play_view.h"

namespace sakkok::cli {
namespace {

// "12:41 12:57", each a game's number and a move's.
std::string moves_text(const api::FairPlayFigure& figure) {
  std::vector<std::string> moves;
  moves.reserve(figure.moves.size());
  for (const auto& [game, number] : figure.moves)
    moves.push_back(fmt::format("{}:{}", raw(game), number));
  return fmt::format("{}", fmt::join(moves, " "));
}

void print_dealings(const std::vector<api::Dealings>& all) {
  const auto columns = client::dealings_columns();
  std::vector<std::string> headings{"", tr("Player"), tr("Rival"), tr("Games")};
  for (const auto& column : columns) headings.push_back(column.title);
  TextTable table(headings);
  TextTable marked_moves;
  for (const api::Dealings& dealings : all) {
    std::vector<std::string> cells{dealings.marked ? "!" : "", dealings.player.name,
                                   dealings.rival.name, std::to_string(dealings.games)};
    for (const auto& column : columns) {
      cells.push_back(column.cell(dealings));
      const api::FairPlayFigure& figure = dealings.*column.figure;
      if (dealings.marked && !figure.moves.empty())
        marked_moves.add(
            {dealings.player.name, dealings.rival.name, column.title, moves_text(figure)});
    }
    table.add(cells);
  }
  table.print();
  if (!all.front().marked) return;
  print();
  print(tr("The marked pairs' moves, as game:move:"));
  marked_moves.print();
}

void print_conduct(const std::vector<api::Conduct>& all) {
  const auto columns = client::conduct_columns();
  std::vector<std::string> headings{tr("Player")};
  for (const auto& column : columns) headings.push_back(column.title);
  TextTable table(headings);
  for (const api::Conduct& conduct : all) {
    std::vector<std::string> cells{conduct.player.name};
    for (const auto& column : columns) cells.push_back(column.cell(conduct));
    table.add(cells);
  }
  table.print();
}

void show_fair_play(Context& context) {
  const client::FairPlayScope scope{
      context.championship(),
      context.has("--game") ? GameId{context.get<std::int64_t>("--game")} : GameId{}};
  constexpr int kGamesBetweenRemarks = 20;
  const api::FairPlayFindings findings =
      client::fetch_fair_play(context.connection(), scope, kLongWork, [](int done, int games) {
        if (done > 0 && done % kGamesBetweenRemarks == 0)
          remark(tr("Going through the games: {0} of {1}", done, games));
      });
  if (scope.game != GameId{} && findings.games.at(0).championship_id != scope.championship)
    throw Error(Cause::BadInput, tr("Game {} is not of this championship.", raw(scope.game)));
  if (context.show_json(findings)) return;
  print(client::fair_play_caution());
  print(client::fair_play_summary(findings));
  if (findings.dealings.empty()) return;
  print();
  print(tr("In brackets: what is usual in honest games of computer players."));
  print_dealings(findings.dealings);
  if (findings.conduct.empty()) return;
  print();
  print(tr("In brackets: what is usual for the other players here."));
  print_conduct(findings.conduct);
}

}  // namespace

Commands fair_play_commands() {
  return {{"fair-play",
           "Show the evidence on teaming and on computer help in the finished games (arbiter)",
           {kChampionship, {"[--game GAME]", "Only this game's"}},
           show_fair_play}};
}

}  // namespace sakkok::cli
