#include "client/core/exports/fetch.h"

#include <algorithm>

#include "client/core/session/paging.h"

namespace sakkok::client {
namespace {

api::Standings read_standings(Connection& connection, api::ListStandingsRequest request,
                              const CallOptions& options) {
  request.page.size = kLargestPage;
  std::optional<api::Standings> whole;
  while (!whole || !request.page.token.empty()) {
    try {
      api::ListStandingsResponse page = connection.call<api::rpc::ListStandings>(request, options);
      request.page.token = page.next_page_token;
      if (whole) {
        std::ranges::move(page.standings.rows, std::back_inserter(whole->rows));
      } else {
        whole = std::move(page.standings);
      }
    } catch (const Error& refusal) {
      // The first release's server has only the call for everything at once.
      if (refusal.cause() == Cause::Outdated && request.after_round == 0)
        return connection.call<api::rpc::GetStandings>({request.championship_id}, options);
      if (refusal.cause() != Cause::Stale || !whole) throw;
      whole.reset();
      request.page.token.clear();
    }
  }
  return std::move(*whole);
}

}  // namespace

api::Standings fetch_standings(Connection& connection, ChampionshipId id, Rounds rounds,
                               const CallOptions& options, int after_round) {
  if (rounds == Rounds::OnlyIfNeeded) {
    api::Standings standings =
        read_standings(connection, {.championship_id = id, .after_round = after_round}, options);
    if (std::ssize(standings.rounds) <= standings.settings.rounds) return standings;
  }
  return read_standings(connection,
                        {.championship_id = id, .with_rounds = true, .after_round = after_round},
                        options);
}

api::Standings fetch_explained_standing(Connection& connection, ChampionshipId id, AccountId player,
                                        const CallOptions& options, int after_round) {
  api::Standings standings = read_standings(
      connection,
      {.championship_id = id, .explained_account_id = player, .after_round = after_round}, options);
  std::erase_if(standings.rows,
                [&](const api::StandingsRow& row) { return row.person.account_id != player; });
  return standings;
}

ChampionshipData fetch_record(Connection& connection, ChampionshipId id, const CallOptions& options,
                              ReportKind kind, int after_round) {
  using enum ReportKind;
  const bool has_rounds = kind == Everything || kind == Standings || kind == Crosstable;
  ChampionshipData data{.championship = connection.call<api::rpc::GetChampionship>({id}, options),
                        .standings = fetch_standings(
                            connection, id, has_rounds ? Rounds::Always : Rounds::OnlyIfNeeded,
                            options, after_round)};
  if (kind == Everything || kind == Categories || kind == Teams || kind == Prizes ||
      kind == Diplomas) {
    try {
      data.rankings = connection.call<api::rpc::GetRankings>({id, after_round}, options);
    } catch (const Error& refusal) {
      // The first release's server has none, and all the rest is still to be had from it.
      if (refusal.cause() != Cause::Outdated || (kind != Everything && kind != Diplomas)) throw;
    }
  }
  if (kind == Everything || kind == Rulings) {
    data.rulings = read_all<api::rpc::ListRulings>(connection, {.championship_id = id},
                                                   &api::ListRulingsResponse::rulings, options);
  }
  return data;
}

api::Stationery fetch_stationery(Connection& connection, const CallOptions& options) {
  try {
    return connection.call<api::rpc::GetStationery>({}, options);
  } catch (const Error& refusal) {
    // The first release's server has none.
    if (refusal.cause() != Cause::Outdated) throw;
    return {};
  }
}

void complete_chat(Connection& connection, api::Evidence& evidence, const CallOptions& options) {
  if (evidence.chat_lines_left_out == 0) return;
  evidence.game.chat =
      read_all<api::rpc::ListChat>(connection, {.game_id = evidence.game.summary.game_id},
                                   &api::ListChatResponse::lines, options);
  evidence.chat_lines_left_out = 0;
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
