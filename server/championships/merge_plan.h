#pragma once

#include "api/championships.h"
#include "db/stores/merge_store.h"
#include "server/rpc/caller.h"

namespace sakkok::server {

// What merging two members comes to. Working it out stores nothing, and reads only their own rows.
struct MergePlan {
  // Throws an Error that says why they cannot be merged.
  static MergePlan of(db::Connection& db, const Caller& caller, const db::Merger& merger);

  // Its account is the kept member as he is to be saved.
  api::MergeAccountsResponse answer;
  api::Role role_before{};
  // His entries that are not simply his own or the duplicate's.
  std::map<ChampionshipId, api::Entry> joined_entries;
  // Those that the duplicate played in or directed.
  std::vector<ChampionshipId> championships;
};

}  // namespace sakkok::server
