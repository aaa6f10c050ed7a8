#pragma once

#include "db/stores/entry_store.h"
#include "server/championships/record.h"

// In the formats of fixed pairs, two entries with one label are a pair.
namespace sakkok::server {

// The player, and his fixed partner if he has one.
std::vector<AccountId> side_of(db::Connection& db, const ChampionshipOutline& championship,
                               const api::Entry& entry);

// Throws an Error unless these entries can get these labels: a pair has two members at most, and
// stays as it is once it has been drawn.
void check_new_pairs(db::Connection& db, const ChampionshipOutline& championship,
                     const std::vector<api::Entry>& changed);

}  // namespace sakkok::server
