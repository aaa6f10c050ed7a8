#pragma once

#include <string>

#include "api/games.h"
#include "client/core/net/connection.h"
#include "documents/reports.h"

// What takes several calls to read. These wait for the server, and throw Error. An
// `after_round` is as in GetStandingsRequest.
namespace sakkok::client {

// All rows, without the parts of their figures. They have their rounds if those are asked for, or
// if there are finals, whose places a table of standings shows.
enum class Rounds { OnlyIfNeeded, Always };
api::Standings fetch_standings(Connection& connection, ChampionshipId id, Rounds rounds,
                               const CallOptions& options = {}, int after_round = 0);
// With that player's row alone, which has its parts; with none if he is not entered.
api::Standings fetch_explained_standing(Connection& connection, ChampionshipId id, AccountId player,
                                        const CallOptions& options = {}, int after_round = 0);

// What that kind of report needs, and no more.
ChampionshipData fetch_record(Connection& connection, ChampionshipId id,
                              const CallOptions& options = {},
                              ReportKind kind = ReportKind::Everything, int after_round = 0);

// Not a part of fetch_record, which the arbiter's desk calls again after every change.
api::Stationery fetch_stationery(Connection& connection, const CallOptions& options = {});

// Fetches the lines of chat that the evidence has left out.
void complete_chat(Connection& connection, api::Evidence& evidence,
                   const CallOptions& options = {});

// The text of a .sakk file with the games of one round, or with 0 of all rounds.
std::string fetch_games(Connection& connection, const api::Championship& championship, int round,
                        const CallOptions& options = {});

}  // namespace sakkok::client
