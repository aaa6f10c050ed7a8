#include "client/core/views/fair_play_view.h"

#include <fmt/format.h>

#include <algorithm>

#include "api/championships.h"
#include "api/games.h"
#include "base/translate.h"
#include "client/core/session/paging.h"
#include "proto/fair_play/findings.h"

namespace sakkok::client {

api::FairPlayFindings fetch_fair_play(Connection& connection, FairPlayScope scope,
                                      const CallOptions& options,
                                      const std::function<void(int, int)>& on_progress) {
  if (scope.game != GameId{}) return connection.call<api::rpc::GetFairPlay>({scope.game}, options);
  // So that a player is refused also where no game has ended yet.
  connection.call<api::rpc::CheckAction>(
      {.championship_id = scope.championship, .action = api::DeskAction::Direct}, options);
  const std::vector<api::ListedGame> games = read_all<api::rpc::ListGames>(
      connection, {.championship_id = scope.championship, .states = {api::GameState::Finished}},
      &api::ListGamesResponse::games, options);
  std::vector<api::FairPlayFindings> parts;
  for (const api::ListedGame& game : games) {
    on_progress(static_cast<int>(parts.size()), static_cast<int>(games.size()));
    parts.push_back(connection.call<api::rpc::GetFairPlay>({game.summary.game_id}, options));
  }
  std::ranges::sort(parts, {}, [](const auto& part) { return part.games.at(0).game_id; });
  return add_up(parts);
}

std::string fair_play_caution() {
  return tr(
      "This is evidence, never a verdict. Temporary alliances are legal, and the inventor "
      "recommends them. Look at the moves, and hear the players.");
}

std::string fair_play_summary(const api::FairPlayFindings& findings) {
  if (findings.dealings.empty()) return tr("No finished game has moves between members yet.");
  if (has_partners(findings.games.at(0).settings.variant))
    return tr("With partners, the figures are between opponents, and no pair is marked.");
  std::vector<std::string> pairs;
  for (const api::Dealings& dealings : findings.dealings) {
    if (dealings.marked && dealings.player.account_id < dealings.rival.account_id)
      pairs.push_back(dealings.player.name + " – " + dealings.rival.name);
  }
  if (pairs.empty()) return tr("No two players stand out.");
  return tr("Worth a look: {}. Up to one honest pair in twenty stands out like this too.",
            fmt::format("{}", fmt::join(pairs, "; ")));
}

template <typename Row>
std::string FairPlayColumn<Row>::cell(const Row& row) const {
  const api::FairPlayFigure& shown = row.*figure;
  if (shown.chances == 0) return "–";
  std::string text = std::to_string(shown.moves.size());
  if (shows_chances) text += fmt::format("/{}", shown.chances);
  return shown.usual ? text + with_decimal_mark(fmt::format(" ({:.1f})", *shown.usual)) : text;
}
template struct FairPlayColumn<api::Dealings>;
template struct FairPlayColumn<api::Conduct>;

std::vector<FairPlayColumn<api::Dealings>> dealings_columns() {
  return {
      {tr("Attacks"), tr("Moves that took a piece of the rival's, or attacked his king."),
       &api::Dealings::attacks},
      {tr("Spared"),
       tr("Free captures from the rival that were not made, although they were clearly better "
          "than the move played."),
       &api::Dealings::captures_spared, true},
      {tr("Pieces given"),
       tr("Moves after which the rival won a piece that could well have been kept."),
       &api::Dealings::pieces_given},
      {tr("Kings given"), tr("Moves after which the rival took a king that could have been saved."),
       &api::Dealings::kings_given}};
}

std::vector<FairPlayColumn<api::Conduct>> conduct_columns() {
  return {{tr("The computer's move"),
           tr("Moves that the computer chooses too. The opening and obvious moves are left out. "
              "A good player has many."),
           &api::Conduct::computer_moves, true},
          {tr("Even timing"),
           tr("Moves that took about the player's usual time. A program thinks evenly; a person "
              "seldom does."),
           &api::Conduct::even_times, true}};
}

}  // namespace sakkok::client
