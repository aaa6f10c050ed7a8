// The settings of the club's web pages, the personal links, and the results entered through them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "api/championships.h"
#include "db/postgres/connection.h"

namespace sakkok::db {

struct WebSettings {
  bool switched_on = false;
  int port = 0;
  std::string public_address;
};
WebSettings web_settings(Connection& db);
void save_web_settings(Connection& db, const WebSettings& settings);

// The newest first, without those that are removed.
std::vector<ChampionshipId> public_championships(Connection& db);
// As championship_version(), for all of them together.
std::int64_t club_version(Connection& db);
// For each of the games, a number that changes with what its spectators may see by now.
std::unordered_map<GameId, std::int64_t> spectators_marks(Connection& db,
                                                          const std::vector<GameId>& games,
                                                          Instant now);

// Each takes the place of the player's earlier link.
void save_personal_links(Connection& db, ChampionshipId id, const std::vector<AccountId>& players,
                         const std::vector<std::string>& token_hashes);
// Of those who have not withdrawn.
std::vector<AccountId> players_without_link(Connection& db, ChampionshipId id);

struct LinkHolder {
  ChampionshipId championship{};
  AccountId player{};
};
// Nothing if there is no such link, its member is disabled, or its championship removed.
std::optional<LinkHolder> link_holder(Connection& db, std::string_view token_hash);

// A player's table in a round: 0 if he has a bye, and nothing if he is not in the round.
std::optional<int> table_in_round(Connection& db, ChampionshipId id, int round, AccountId player);

void save_reported_result(Connection& db, GameId game, const api::ReportedResult& report);
std::optional<api::ReportedResult> reported_result(Connection& db, GameId game);
// The case in which the reported result is contested, or 0.
void save_contest(Connection& db, GameId game, DisputeId dispute);
DisputeId contest_of(Connection& db, GameId game);
// Of the championship's games that still wait for their result.
std::unordered_map<GameId, api::ReportedResult> reported_results(Connection& db, ChampionshipId id);

}  // namespace sakkok::db
