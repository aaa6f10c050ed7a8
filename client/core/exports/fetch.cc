#include "client/core/exports/fetch.h"

#include "api/games.h"
#include "client/core/session/paging.h"

namespace sakkok::client {

ChampionshipData fetch_record(Connection& connection, ChampionshipId id,
                              const CallOptions& options) {
  return {.championship = connection.call<api::rpc::GetChampionship>({id}, options),
          .standings = connection.call<api::rpc::GetStandings>({id}, options),
          .rulings = read_all<api::rpc::ListRulings>(connection, {.championship_id = id},
                                                     &api::ListRulingsResponse::rulings, options)};
}

std::string fetch_games(Connection& connection, const api::Championship& championship, int round,
                        const CallOptions& options) {
  constexpr std::size_t kGamesInARequest = 25;
  std::vector<api::ExportGamesRequest> requests;
  for (const api::Round& each : championship.rounds) {
    for (const api::Table& table : each.tables) {
      if (table.game_id == GameId{} || (round != 0 && each.number != round)) continue;
      if (requests.empty() || requests.back().game_ids.size() == kGamesInARequest) {
        requests.emplace_back();
      }
      requests.back().game_ids.push_back(table.game_id);
    }
  }
  if (requests.empty()) throw Error(Cause::NotFound, tr("No game has been played yet."));
  std::string text;
  for (const api::ExportGamesRequest& request : requests) {
    text.append(text.empty() ? "" : "\n");
    text.append(connection.call<api::rpc::ExportGames>(request, options).text);
  }
  return text;
}

}  // namespace sakkok::client
