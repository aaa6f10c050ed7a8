#pragma once

#include "api/championships.h"
#include "api/results.h"
#include "db/postgres/connection.h"

// A championship apart from its entries and rounds.
namespace sakkok::db {

ChampionshipId create_championship(Connection& db, const api::ChampionshipSettings& settings,
                                   WallTime now);
void save_championship_settings(Connection& db, ChampionshipId id,
                                const api::ChampionshipSettings& settings);
Error no_such_championship(ChampionshipId id);
// Throws that when there is none.
api::ChampionshipSettings championship_settings(Connection& db, ChampionshipId id);

// The newest first, from below `before` unless that is nobody. All but their `state`, which needs
// the rules of the format. `viewer` is the "I" of i_play and i_arbitrate.
std::vector<api::ChampionshipSummary> list_championships(Connection& db, AccountId viewer,
                                                         ChampionshipId before, int limit,
                                                         bool removed);
bool is_removed(Connection& db, ChampionshipId id);
void set_removed(Connection& db, ChampionshipId id, bool removed);
// The oldest first, also those that are removed.
std::vector<ChampionshipId> championship_ids(Connection& db);

// The chief first.
std::vector<api::Arbiter> arbiters(Connection& db, ChampionshipId id);
bool is_appointed(Connection& db, ChampionshipId id, AccountId account);
// A new chief takes the title from the former one.
void appoint_arbiter(Connection& db, ChampionshipId id, AccountId account, bool chief);
void dismiss_arbiter(Connection& db, ChampionshipId id, AccountId account);

std::vector<api::Deduction> deductions(Connection& db, ChampionshipId id);
// What has been taken from these players together.
double deducted_from(Connection& db, ChampionshipId id, const std::vector<AccountId>& players);
void add_deduction(Connection& db, ChampionshipId id, const api::Deduction& deduction);

std::vector<api::Announcement> announcements(Connection& db, ChampionshipId id);
void add_announcement(Connection& db, ChampionshipId id, const api::Announcement& announcement);

}  // namespace sakkok::db
