#pragma once

#include "api/championships.h"
#include "db/postgres/connection.h"

// Who is entered in a championship. A member whose account is disabled counts as withdrawn.
namespace sakkok::db {

// In Hungarian order of names.
std::vector<api::Entry> entries(Connection& db, ChampionshipId id);
std::optional<api::Entry> find_entry(Connection& db, ChampionshipId id, AccountId account);
// Those who have not withdrawn.
std::vector<AccountId> active_players(Connection& db, ChampionshipId id);
int count_entries(Connection& db, ChampionshipId id);

void save_entry(Connection& db, ChampionshipId id, const api::Entry& entry);
// Both enter them, or bring them back. The second also sets their ratings and pairs.
//
// A new entry that is given no rating starts with its member's. Here and in save_entry, a rating
// that an entry gets anew is kept on the member, unless he has one from a later championship.
void enter_players(Connection& db, ChampionshipId id, const std::vector<AccountId>& players);
void enter_players(Connection& db, ChampionshipId id, const std::vector<api::Entry>& entries);
// Of these players, removes the entries that have no place in a round and no deduction. Returns
// whose.
std::vector<AccountId> remove_unused_entries(Connection& db, ChampionshipId id,
                                             const std::vector<AccountId>& players);
void check_everybody_out(Connection& db, ChampionshipId id);

// He has had a seat or a bye in one of its rounds, also in a draft.
bool was_drawn(Connection& db, ChampionshipId id, AccountId account);

// The texts by which entries are paired, or kept apart.
struct EntryLabels {
  ChampionshipId championship{};
  AccountId account{};
  std::string pair;
  std::string apart;
};
// Of the entries that have either. With no championship, of all.
std::vector<EntryLabels> entry_labels(Connection& db, ChampionshipId id);
void save_entry_labels(Connection& db, const EntryLabels& labels);

}  // namespace sakkok::db
