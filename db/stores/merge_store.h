#pragma once

#include <map>

#include "db/postgres/connection.h"

// Joining a duplicate into the member who is kept. The rows that say how things stand are rewritten
// to his id. The logs are not: what reads them asks merged_accounts().
namespace sakkok::db {

// Each duplicate, with the member who was kept in the end.
using MergedAccounts = std::map<AccountId, AccountId>;
MergedAccounts merged_accounts(Connection& db);

struct Merger {
  AccountId kept{};
  AccountId duplicate{};
};

// A seat that a member has or had: as drawn, or as a substitute.
struct Sitting {
  // These three are empty in a friendly game.
  ChampionshipId championship{};
  int round = 0;
  int table = 0;
  // None before the table is opened.
  GameId game{};
};
// The oldest games first, and then the drawn seats.
std::vector<Sitting> sittings(Connection& db, AccountId member);
// Online games of his that have started, and are neither over nor adjourned.
std::vector<GameId> games_in_play(Connection& db, AccountId member);
std::vector<ChampionshipId> championships_entered(Connection& db, AccountId member);
std::vector<ChampionshipId> championships_directed(Connection& db, AccountId member);

// How many byes join_accounts() drops, because both have a place in that round.
int count_spare_byes(Connection& db, const Merger& merger);

// The two must not have a seat in one round. In a round where both have a place, a seat prevails
// over a bye and a forced bye over a requested one. Where both are entered, the kept one's entry
// stays as it is. The duplicate's account is emptied, and the other's is not touched. A result that
// the one corrected for the other becomes one that a player corrected.
void join_accounts(Connection& db, const Merger& merger);

}  // namespace sakkok::db
