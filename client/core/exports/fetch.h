#pragma once

#include <string>

#include "client/core/net/connection.h"
#include "documents/reports.h"

// These wait for the server, and throw Error.
namespace sakkok::client {

ChampionshipData fetch_record(Connection& connection, ChampionshipId id,
                              const CallOptions& options = {});

// The text of a .sakk file with the games of one round, or with 0 of all rounds.
std::string fetch_games(Connection& connection, const api::Championship& championship, int round,
                        const CallOptions& options = {});

}  // namespace sakkok::client
